// What `profile import` makes of a document's lists, records and entries.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { arrayOf, documentOf, flag, get, integer, json, object, runImport, text } from "./provider.ts";

const records = arrayOf(object({ id: integer, port: integer }));
const link = { type: ["string", "null"], format: "uri" };
const day = { type: "string", format: "date" };

async function importPorts(...args) {
  const { profile, stdout } = await runImport(documentOf({ "/exposure/ports": get(...args) }));
  return { ...profile.operations?.listPorts, said: stdout.match(/^ {2}listPorts: .*/gm)?.join("\n") ?? "" };
}

test("the contract itself has no disagreement, and renames nothing", async () => {
  const { stdout, profile } = await runImport(
    readFileSync(new URL("../../../openapi/generated/openapi.json", import.meta.url)),
  );
  expect(stdout).toContain("has 47 of the contract's");
  expect(stdout).not.toMatch(/disagrees|Assumed/);
  expect(JSON.stringify(profile)).not.toMatch(/recordPath|paging|dates|create|listed|groupUpdate/);
});

describe("paging", () => {
  test.each([
    ["pg", "page"],
    ["startAt", "offset"],
    ["since_id", "cursor"],
  ])("%s is known for a parameter of the style %s", async (parameter, style) => {
    const { paging } = await importPorts(object({ data: records, has_more: flag }), { [parameter]: integer });
    expect(paging).toMatchObject({ style, parameter });
  });

  test.each([
    [
      "Django REST framework",
      [object({ count: integer, next: link, previous: link, results: records }), { page: integer }],
      { recordPath: "results", paging: { style: "link", next: "next" } },
    ],
    [
      "Laravel",
      [
        object({
          data: records,
          links: object({ prev: text, next: text }),
          meta: object({ current_page: integer, last_page: integer, per_page: integer, total: integer }),
        }),
        { page: integer },
      ],
      {
        paging: {
          style: "link",
          next: "links.next",
          totalPages: "meta.last_page",
          totalRecords: "meta.total",
          currentPage: "meta.current_page",
          pageSize: "meta.per_page",
        },
      },
    ],
    [
      "Spring Data",
      [
        object({
          content: records,
          last: flag,
          totalPages: integer,
          totalElements: integer,
          number: integer,
        }),
        { pageable: object({ page: { ...integer, minimum: 0 }, size: integer }, []) },
      ],
      {
        recordPath: "content",
        paging: {
          style: "page",
          parameter: "page",
          firstPage: 0,
          isLast: "last",
          totalPages: "totalPages",
          totalRecords: "totalElements",
          currentPage: "number",
        },
      },
    ],
    [
      "JSON:API",
      [
        object({ data: records, included: records, links: object({ self: text, next: text }) }),
        { "page[number]": integer },
      ],
      { paging: { style: "link", next: "links.next" } },
    ],
    [
      "Stripe",
      [object({ data: records, has_more: flag, url: text }), { starting_after: text, ending_before: text }],
      {
        paging: {
          style: "cursor",
          parameter: "starting_after",
          hasMore: "has_more",
          cursorField: "id",
          unproven: true,
        },
      },
    ],
    [
      "a cursor",
      [object({ data: object({ ports: records, nextCursor: text }) }), { cursor: text, limit: integer }],
      { recordPath: "data.ports", paging: { style: "cursor", parameter: "cursor", next: "data.nextCursor" } },
    ],
    [
      "an offset",
      [
        records,
        { offset: integer },
        { "X-Total-Count": { schema: integer }, "X-RateLimit-Limit": { schema: integer } },
      ],
      {
        recordPath: "",
        paging: { style: "offset", parameter: "offset", totalRecords: "header:x-total-count" },
      },
    ],
    [
      "a Link header",
      [records, { page: integer }, { Link: { schema: text } }],
      { recordPath: "", paging: { style: "link", next: "header:link" } },
    ],
  ])("%s", async (_, operation, expected) => {
    const { recordPath, paging, said } = await importPorts(...operation);
    expect({ recordPath, paging }).toEqual(expected);
    expect(said !== "").toBe("unproven" in paging);
  });

  test.each([
    ["may be in any of", [object({ open: records, closed: records })], { recordPath: undefined }],
    ["taken to hold the records", [object({ items: records, owners: records })], { recordPath: "items" }],
    [
      "taken to count from 1",
      [object({ items: records }), { page: integer }],
      { paging: { unproven: true } },
    ],
    ["taken to hold every record", [object({ items: records })], { paging: { style: "none" } }],
    [
      "taken to ask for a page",
      [object({ items: records }), { offset: integer, page: integer }],
      { paging: { style: "offset" } },
    ],
    [
      "no parameter is named like",
      [object({ items: records, hasMore: flag }), { at_row: integer }],
      { paging: undefined },
    ],
    [
      "does not show what to send",
      [object({ items: arrayOf(object({ port: integer })) }), { cursor: text }],
      { paging: undefined },
    ],
    [
      "No single date window",
      [records, { createdAfter: day, updatedAfter: day, createdBefore: day }],
      { dates: undefined },
    ],
    ["does not describe the response", [{ type: "object" }], { fields: undefined }],
  ])("a doubt is reported with its line: %s", async (message, operation, expected) => {
    const { recordPath, paging, dates, fields, said } = await importPorts(...operation);
    expect({ recordPath, paging, dates, fields }).toMatchObject(expected);
    expect(said).toMatch(new RegExp(`${message}.*profile\\.json:\\d+\\)`));
  });
});

test.each([
  [
    { since: text, until: text },
    { from: "since", to: "until" },
  ],
  [
    { start_date: day, end_date: day, start: integer },
    { from: "start_date", to: "end_date" },
  ],
  [{ fromDate: day, toDate: day }, undefined],
  [{ from: integer, after: text }, "ignored"],
])("the date parameters of %j", async (query, dates) => {
  expect((await importPorts(records, query)).dates).toEqual(dates);
});

test("a credential's fields get types and roles, and unexplained text is a secret", async () => {
  const schemas = {
    Base: object({ id: text, login: text }),
    Source: object({ name: text, parent: { $ref: "#/components/schemas/Source" } }, ["name"]),
    Leak: {
      allOf: [
        { $ref: "#/components/schemas/Base" },
        object(
          {
            k: { type: "string", format: "password", example: "hunter2" },
            blob: { type: "string", nullable: true },
            seen: { oneOf: [{ type: "string", format: "date-time" }, { type: "null" }] },
            has_password: flag,
            tags: arrayOf(text),
            source: { $ref: "#/components/schemas/Source" },
          },
          ["k"],
        ),
      ],
    },
  };
  const paths = {
    "/dataleaks/credentials": get(object({ data: arrayOf({ $ref: "#/components/schemas/Leak" }) })),
  };
  const { profile, stdout, written } = await runImport(documentOf(paths, { components: { schemas } }));
  expect(profile.operations.listCredentials.fields).toEqual({
    id: { type: "string" },
    login: { type: "string", role: "account" },
    k: { type: "string", role: "password" },
    blob: { type: ["string", "null"], optional: true, role: "secret" },
    seen: { type: ["string", "null"], optional: true, role: "date" },
    has_password: { type: "boolean", optional: true },
    tags: { type: "array", optional: true },
    "tags[]": { type: "string", role: "secret" },
    source: { type: "object", optional: true },
    "source.name": { type: "string", role: "source" },
    "source.parent": { type: "object", optional: true, role: "secret" },
  });
  expect(stdout).toContain('treated as secret: "blob"');
  expect(written).not.toContain("hunter2");
});

test.each([
  [object({ data: object({ total: integer }) }), undefined],
  [object({ success: flag, result: object({ total: integer }) }), "result"],
  [object({ data: object({ stats: object({ total: integer }) }) }), "data.stats"],
  [object({ total: integer, byYear: object({ last: integer }) }), ""],
])("the single resource of %j", async (schema, recordPath) => {
  const { profile } = await runImport(documentOf({ "/dataleaks/stats": get(schema) }));
  expect(profile.operations.getDataleaksStats.recordPath).toBe(recordPath);
  expect(profile.operations.getDataleaksStats.fields.total).toEqual({ type: "integer" });
});

test("entries get the server's names and constants, and what is open is reported", async () => {
  const send = (properties) => ({ requestBody: json(object(properties)), responses: {} });
  const { profile, stdout } = await runImport(
    documentOf({
      "/watchlists/assets": {
        ...get(
          arrayOf(object({ assetId: integer, address: text, status: text, watchlist: object({ id: text }) })),
        ),
        post: send({ address: text, groupId: text, type: { enum: ["ip"] }, tier: { enum: ["a", "b"] } }),
      },
      "/watchlists/assets/{assetId}": { put: send({ asset: text, watchlistid: text }) },
      "/watchlists/executive": { post: send({ first: text, last: text, watchlistid: text }) },
      "/watchlists/ransom": {
        ...get(arrayOf(object({ id: integer, group_name: text, watchlist_id: text }))),
        post: send({ gang: text, watchlistid: text }),
      },
      "/watchlists/{watchlistId}": { put: send({ title: text }) },
    }),
  );
  expect(profile.entries).toEqual({
    asset: {
      create: { value: "address", group: "groupId", constants: { type: "ip" } },
      update: {},
      listed: { value: "address", id: "assetId", group: "watchlist.id" },
    },
    ransom: { listed: { value: "group_name", group: "watchlist_id" } },
  });
  expect(profile.groupUpdate).toEqual({ name: "title" });
  expect(stdout).toContain('In a create, a value is required for "tier"');
  expect(stdout).toContain('the value may be any of "first", "last"');
  expect(stdout).toContain('createRansomEntry: The request body lacks "group"');
});

test("disagreements are listed, and the specification is followed", async () => {
  const { code, profile, stdout } = await runImport(
    documentOf({
      "/exposure/cves": get(object({ results: records })),
      "/exposure/vulnerabilities": get(object({ data: arrayOf(object({ id: text, score: integer })) })),
      "/dataleaks/paymentcards/bins": get(object({ data: records }), { p: integer }),
      "/exposure/leaks": get(records),
    }),
  );
  expect(code).toBe(0);
  for (const line of [
    'listCves: The response lacks "data", "paging"',
    '"data[].id" in the response is string, and the specification states integer',
    'listPaymentCards: The query lacks "bin", "page"',
    'listPaymentCards: Its "paging" contradicts',
    "listPorts: The document has no GET /api/v1/exposure/ports",
    'the contract lacks: "GET /exposure/leaks"',
  ]) {
    expect(stdout).toContain(line);
  }
  expect(profile.operations.listCves.recordPath).toBeUndefined();
  expect(profile.operations.listVulnerabilities.fields).toEqual({ score: { type: "integer" } });
});

test("an existing profile keeps all that it says, and a broken one is not overwritten", async () => {
  const document = documentOf({ "/exposure/ports": get(object({ items: records })) });
  const mine = {
    note: "Ours",
    recordPath: "rows",
    fields: { port: { role: "none" }, owner: { type: "string" } },
  };
  const { profile, stdout } = await runImport(
    document,
    JSON.stringify({ version: 1, operations: { listPorts: mine } }),
  );
  expect(profile.operations.listPorts).toMatchObject({
    ...mine,
    fields: { ...mine.fields, id: { type: "integer" } },
  });
  expect(stdout).toContain('operations.listPorts.recordPath: the document gives "items"');

  const broken = '{ "version": 1, "operatons": {} }';
  expect(await runImport(document, broken)).toMatchObject({ code: 2, written: broken });
});

describe("a required parameter", () => {
  async function importWith(name, schema) {
    const route = get(object({ data: records }));
    route.get.parameters.push({ name, in: "query", required: true, schema });
    const { profile, stdout } = await runImport(documentOf({ "/exposure/ports": route }));
    expect(stdout).not.toContain("which the specification does not");
    return { version: profile.version, parameters: profile.operations.listPorts.parameters, stdout };
  }

  test.each([
    ["domain_id", integer, { idOf: "domain" }],
    ["state", { ...text, default: "all" }, "all"],
  ])("%s is written, in version 2", async (name, schema, value) => {
    expect(await importWith(name, schema)).toMatchObject({ version: 2, parameters: { [name]: value } });
  });

  test("is asked for if the document gives only an example", async () => {
    expect(await importWith("country", { ...text, example: "FR" })).toEqual({
      version: 1,
      stdout: expect.stringContaining('Add "parameters": { "country": "VALUE" }'),
    });
  });
});

test("OpenAPI 3.2 is read, with its shared media types and its whole-query parameter", async () => {
  const form = { "application/x-www-form-urlencoded": { schema: object({ pg: integer }, []) } };
  const operation = {
    parameters: [{ name: "all", in: "querystring", content: form }],
    responses: { 200: { content: { "application/json": { $ref: "#/components/mediaTypes/Ports" } } } },
  };
  const components = { mediaTypes: { Ports: { schema: object({ items: records, has_more: flag }) } } };
  const { profile } = await runImport(
    documentOf({ "/exposure/ports": { get: operation } }, { openapi: "3.2.0", components }),
  );
  expect(profile.operations.listPorts).toMatchObject({ recordPath: "items", paging: { parameter: "pg" } });
});

test.each([{ nullable: true }, { example: "text" }, {}])(
  "NestJS's object with %j, for a nullable string, keeps its role",
  async (hint) => {
    const union = { type: "object", ...hint };
    const body = object({ data: arrayOf(object({ password: union, url: union, extra: union })) });
    const { profile } = await runImport(documentOf({ "/dataleaks/credentials": get(body) }));
    expect(profile.operations.listCredentials.fields).toEqual({
      password: { role: "password" },
      url: { role: "url" },
      extra: expect.objectContaining({ role: "secret" }),
    });
  },
);
