// A few of the dialects. `npm run bench -- dialects` runs them all.
import { readFileSync } from "node:fs";
import { startMock } from "@threat-intel/mock";
import { expect, onTestFinished, test } from "vitest";
import { runCommand } from "../../support/dialects/commands.ts";
import { dialectNumbered, problemsOnFirstDay } from "../../support/dialects/first-day.ts";
import { dialect, learnt } from "./support.ts";

test.each([1, 2, 10])("learn, export and sync work on dialect %i", async (seed) => {
  expect(await problemsOnFirstDay(dialectNumbered(seed))).toEqual([]);
});

test.each([
  "Django REST framework, page numbers",
  "Laravel, paginator",
  "Spring Data, Page",
  "JSON:API",
  "Stripe, list",
])("they work on the lists of %s", async (framework) => {
  expect(await problemsOnFirstDay({ seed: 5, framework, length: 11 })).toEqual([]);
});

async function mock(options) {
  const started = await startMock(options);
  onTestFinished(started.close);
  return started;
}

test("the default mock is learnt in at most 400 requests, with no gap", async () => {
  const server = await mock();
  const { output } = await learnt(server, { allowWrites: true });
  const requests = await (await fetch(`${server.url}/__mock/requests`)).json();
  expect(output).toContain(`after ${requests.length} requests`);
  expect(requests.length).toBeLessThanOrEqual(400);
  expect(output).not.toContain("Not learnt");
});

const handWritten = {
  version: 1,
  entries: {
    asset: {
      listed: { id: "pk", value: "address", group: "list.id" },
      create: { value: "target", group: "list_id", constants: { type: "ip" } },
      update: { value: "address" },
    },
    keyword: { listed: { value: "term" }, create: { value: "phrase", constants: { "match.exact": true } } },
  },
  groupUpdate: { name: "title" },
  operations: {
    listCredentials: {
      recordPath: "data.credentials",
      paging: { style: "cursor", parameter: "after", next: "meta.next", totalRecords: "meta.total" },
      dates: { from: "since", to: "until" },
      fields: {
        uid: { type: "string", identifies: true },
        who: { type: "string", role: "account" },
        x1: { type: ["string", "null"], role: "password" },
        x2: { type: "string", optional: true, role: "secret" },
        rank: { type: "number", volatile: true },
      },
    },
    listDocuments: { recordPath: "", paging: { style: "link", next: "header:link" }, dates: "ignored" },
    listHosts: { recordPath: "rows", paging: { style: "offset", parameter: "skip", pastEnd: "repeats" } },
    listPorts: {
      paging: { style: "page", parameter: "p", firstPage: 0, isLast: "last", totalPages: "pages" },
    },
    listRansomVictims: {
      paging: { style: "cursor", parameter: "starting_after", cursorField: "id", hasMore: "more" },
    },
    listCves: { paging: { style: "page", parameter: "pageNumber", firstPage: 0 } },
    getRansomStats: { recordPath: "stats" },
  },
};

test("learning a mock that runs a profile gives that profile back", async () => {
  const given = handWritten;
  const { profile } = await learnt(await mock({ profile: given }), { allowWrites: true });
  for (const [kind, { note: _, ...entry }] of Object.entries(profile.entries))
    expect(entry, kind).toEqual(given.entries[kind] ?? {});
  expect(profile.groupUpdate).toEqual(given.groupUpdate);
  // Where the profile gives no fields, the mock has its own, and they are learnt too.
  for (const [id, section] of Object.entries(given.operations)) {
    expect(profile.operations[id], id).toEqual({ fields: profile.operations[id].fields, ...section });
  }
  // The default mock has only null here, which shows no type.
  profile.operations.getVictimProfile.fields.email.type = "string";
  const again = await learnt(await mock({ profile }), { allowWrites: true });
  expect(again.profile).toEqual(profile);
});

test("passwords that come only after learning are still treated as secrets", async () => {
  const { file } = await learnt(await dialect({ length: 0, framework: "Spring Data, Page" }));
  const server = await dialect({ framework: "Spring Data, Page" });
  const { code } = await runCommand(["export", "credentials", "--out", `${file}.out`], server, file);
  const exported = readFileSync(`${file}.out/credentials.ndjson`, "utf8");
  const [{ secrets }] = server.lists[0].rows.get("quokka.example");
  expect([code, exported.includes("redacted"), exported.includes(secrets[0])]).toEqual([0, true, false]);
});

test("an empty account gives a profile, and the gaps", async () => {
  const server = await dialect({ isEmpty: true, framework: "Django REST framework, page numbers" });
  const { profile, output } = await learnt(server, { allowWrites: true });
  expect(profile.operations.listPorts.recordPath).toBe("results");
  expect(output).toMatch(/listPorts\n(.*:\d+ .*\n)* +It has no records/);
  expect(output).toMatch(
    /listCredentials\n(.*:\d+ .*\n)* +The account has nothing to ask it about.\n.*--domain/,
  );
  expect(output.match(/writes work/g)).toHaveLength(7);
  expect([server.watchlists.groups, server.watchlists.entries]).toEqual([[], []]);
});
