import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contractModel } from "../src/contract.ts";
import schema from "../src/generated/profile.schema.json" with { type: "json" };
import shape from "../src/generated/profile-shape.json" with { type: "json" };
import { applyProfile, lineOfPlace, operationById, printProfile } from "../src/index.ts";
import { checkShape } from "../src/profile/check-shape.ts";

const model = contractModel();
const profile = {
  version: 1,
  entries: {
    keyword: {
      create: { value: "term", group: "list_id", constants: { exact: true } },
      listed: { value: "term", id: "pk" },
    },
    asset: { create: { value: "address" } },
  },
  groupUpdate: { name: "title" },
  operations: {
    listCredentials: {
      recordPath: "data.credentials",
      paging: { style: "cursor", parameter: "after", next: "meta.next" },
      dates: { from: "since", to: "toDate" },
      fields: {
        uid: { type: "string", identifies: true },
        pw: { type: ["string", "null"], role: "password" },
      },
    },
    listCves: {
      paging: { style: "page", parameter: "p", firstPage: 0 },
      dates: "ignored",
      fields: { match_status: { volatile: true }, score: { type: "number", identifies: true } },
    },
  },
};
const dialectOf = (id) => operationById(applyProfile(model, profile), id).dialect;

describe("a profile", () => {
  test("sets an assumed list's dialect", () => {
    expect(dialectOf("listCredentials")).toMatchObject({
      recordPath: "data.credentials",
      queryNames: { fromDate: "since" },
      recordId: ["uid"],
    });
    expect(dialectOf("listCredentials").paging).toEqual(profile.operations.listCredentials.paging);
  });

  test("adds to a stated list, whose facts stay", () => {
    expect(dialectOf("listCves")).toMatchObject({
      paging: { parameter: "p", firstPage: 0, next: "paging.nextPage" },
      ignoresDates: true,
      recordId: ["cve_id"],
      fields: { match_status: { type: "string", volatile: true, isStated: true }, score: { type: "number" } },
    });
  });

  test("renames an entry's parts, and an update follows the create unless its body is stated", () => {
    expect(dialectOf("createKeywordEntry")).toMatchObject({
      bodyNames: { keyword: "term", watchlistid: "list_id" },
      bodyConstants: { exact: true },
      recordNames: { keyword: "term", id: "pk" },
    });
    expect(dialectOf("listKeywordEntries").recordId).toEqual(["pk"]);
    expect(dialectOf("updateKeywordEntry").bodyNames).toEqual({});
    expect(dialectOf("updateAssetEntry").bodyNames).toEqual({ asset: "address" });
    expect(dialectOf("updateWatchlistGroup").bodyNames).toEqual({ name: "title" });
  });

  test("leaves the model that it was given alone", () => {
    applyProfile(model, profile);
    expect(model).toEqual(contractModel());
  });

  test("is printed with a line for each field, which can be found again", () => {
    const text = printProfile(profile);
    expect(JSON.parse(text)).toEqual(profile);
    const lineAt = (...place) => text.split("\n")[lineOfPlace(profile, place) - 1].trim();
    expect(lineAt("operations", "listCredentials", "fields", "pw", "role")).toBe(
      '"pw": { "type": ["string", "null"], "role": "password" }',
    );
    expect(lineAt("operations", "listPorts", "paging")).toBe('"operations": {');
  });
});

const withOperation = (id, section) => ({ version: 1, operations: { [id]: section } });
const withEntry = (kind, section) => ({ version: 1, entries: { [kind]: section } });

test.each([
  [withOperation("listCves", { recordPath: "results" }), "operations.listCves.recordPath"],
  [withOperation("listCredentials", { recordPath: "" }), "operations.listCredentials.recordPath"],
  [withOperation("listAssetEntries", { recordPath: "data" }), "operations.listAssetEntries.recordPath"],
  [withOperation("listCves", { paging: { style: "link" } }), "operations.listCves.paging.style"],
  [withOperation("listCves", { paging: { style: "page", next: "n" } }), "operations.listCves.paging.next"],
  [
    withOperation("listPaymentCards", { paging: { style: "page", parameter: "p" } }),
    "operations.listPaymentCards.paging.parameter",
  ],
  [
    withOperation("listCves", { fields: { cve_id: { type: "null" } } }),
    "operations.listCves.fields.cve_id.type",
  ],
  [
    withOperation("listCves", { fields: { cve_id: { optional: true } } }),
    "operations.listCves.fields.cve_id.optional",
  ],
  [withEntry("domain", { listed: { value: "name" } }), "entries.domain.listed.value"],
  [withEntry("ransom", { create: { constants: { a: 1 } } }), "entries.ransom.create"],
  [withEntry("keyword", { update: { value: "term" } }), "entries.keyword.update"],
])("%j contradicts a stated fact", (given, place) => {
  expect(() => applyProfile(model, given)).toThrow(`profile.${place} contradicts the specification`);
});

test.each([
  [{}, "profile.version is missing."],
  [null, "profile must be an object."],
  ["profile.json", "profile must be the parsed JSON"],
  [{ version: "1" }, "profile.version must be 1 or 2."],
  [{ version: 1, operations: { listPorts: { fields: { up: { role: "state" } } } } }, 'needs "version": 2'],
  [{ version: 3, future: true }, "Upgrade the toolkit."],
  [{ version: 1, operation: {} }, 'profile.operation is unknown. Did you mean "operations"?'],
  [withOperation("listCredential", {}), 'Did you mean "listCredentials"?'],
  [withEntry("assets", {}), 'profile.entries.assets is unknown. Did you mean "asset"?'],
  [
    withOperation("listPorts", { fields: { "a.b": { role: "pasword" } } }),
    /\["a\.b"\]\.role .*mean "password"/,
  ],
  [withOperation("listPorts", { fields: { a: { type: ["null", "int"] } } }), /type\[1\] must be "string" or/],
  [withOperation("listPorts", { paging: { style: "cursor", parameter: "c" } }), "paging.next is missing."],
  [withOperation("listPorts", { dates: { from: "", to: "until" } }), "dates needs two different names."],
  [withOperation("getCve", { paging: { style: "none" } }), "paging is only for paged lists."],
  [withEntry("bin", { create: { value: "x", group: "x" } }), "create.value needs a name of its own."],
  [withEntry("bin", { create: { value: "watchlistid" } }), "create.value needs a name of its own."],
  [withOperation("\u001b[2J", {}), 'profile.operations["?[2J"] is unknown.'],
])("the mistake in %j is named", (given, message) => {
  expect(() => applyProfile(model, given)).toThrow(message);
});

test("the published schema accepts just the shapes that the toolkit does", () => {
  const isValid = new Ajv({ strict: false }).compile(schema);
  const hasShape = (value) => {
    try {
      checkShape(shape, value);
      return true;
    } catch {
      return false;
    }
  };
  const replaced = (position, replacement) => {
    let seen = 0;
    return JSON.parse(JSON.stringify(profile, (_, value) => (seen++ === position ? replacement : value)));
  };
  const replacement = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom("page", "string", 0, 1, {}, []),
  );
  fc.assert(
    fc.property(fc.nat(50), replacement, (position, value) => {
      const edited = replaced(position, value);
      expect(hasShape(edited)).toBe(isValid(edited));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  [1, "listPorts", { country: "FR" }, 'needs "version": 2'],
  [2, "getCve", { country: "FR" }, "is only for paged lists"],
  [2, "listCredentials", { domain: "example.com" }, "clashes with a parameter"],
  [2, "listCredentials", { domainId: { idOf: "domain" } }, "clashes with a parameter"],
  [2, "listPorts", { binId: { idOf: "bin" } }, 'must be "domain"'],
])("in version %i, %s with the parameters %j is refused", (version, id, parameters, problem) => {
  const profile = { version, operations: { [id]: { parameters } } };
  expect(() => applyProfile(contractModel(), profile)).toThrow(problem);
});
