import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { operationById } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { expect, test } from "vitest";
import { forgetAccount, lookUpFindings, undoForget } from "../src/index.ts";
import { accountHash, eraserFor, Forgotten } from "../src/records/forgotten.ts";
import { openStoreToRead } from "../src/store/open.ts";
import { vulnerability } from "./planted.ts";
import { exportFolder, fakeService, many } from "./service.ts";
import { filesHolding, leak, stealerLog, triagedFolder } from "./triaged.ts";

const SAM = "sam@example.com";
const [sam, bob] = [leak("sam"), leak("bob")];
const statesOf = ({ files }) => Object.fromEntries(files.map(({ path, state }) => [basename(path), state]));

function erased(record, operation = "listCredentials", account = SAM) {
  const forgotten = new Forgotten("key", [accountHash("key", account)]);
  return eraserFor(operationById(contractModel(), operation), forgotten)(record);
}

test.each([
  ["their own", { ...sam, email: "SAM@Example.com" }, undefined],
  ["a log of theirs alone", { username: "Sam", ...stealerLog("PC", sam, sam) }, undefined],
  [
    "their logins under their address",
    { email: SAM, logins: [{ url: "a.example", password: "x" }] },
    undefined,
  ],
  ["a line of a dump", { line: `https://a.example:${SAM}:hunter2` }, undefined],
  ["their fingerprint", { email: accountHash("key", SAM), password: "x" }, undefined],
  ...[`Sam <${SAM}>`, `mailto:${SAM}`, `"${SAM}"`, `${SAM}.`, `${SAM}:x`, "sam+shop@example.com"].map(
    (email) => [`their own, as ${email}`, { email, phone: "555-0101" }, undefined],
  ),
  ...["logs/#.txt", "#-2025.PST", "#.1.zip", "see...#", "to%20#", "#です"].map((text) => [
    `the text ${text}`,
    { ...bob, note: `${bob.email} ${text.replace("#", SAM)}` },
    { ...bob, note: `${bob.email} ${text.replace("#", "redacted")}` },
  ]),
  [
    "a log as text",
    { ...bob, raw: `USER: ${SAM}\r\nPASS: x\r\nUSER: bob\r\nPASS: y` },
    { ...bob, raw: "redacted\r\nUSER: bob\r\nPASS: y" },
  ],
  ["a shared log", stealerLog("PC", sam, bob), stealerLog("PC", bob)],
  [
    "their login around others",
    { ...sam, credentials: [bob] },
    { ...sam, email: "redacted", password: "redacted", credentials: [bob] },
  ],
  ["logins by name", { logins: { a: sam, b: bob } }, { logins: { b: bob } }],
  [
    "addresses as keys",
    { passwords: { [SAM]: "x", "bob@example.com": "y" } },
    { passwords: { "bob@example.com": "y" } },
  ],
  ["a list of addresses", { emails: [SAM, bob.email] }, { emails: ["redacted", bob.email] }],
  ["someone's recovery address", { ...bob, recovery_email: SAM }, { ...bob, recovery_email: "redacted" }],
  [
    "someone's raw text",
    { ...bob, raw: `${SAM}:x\r\nbob@example.com:y` },
    { ...bob, raw: "redacted\r\nbob@example.com:y" },
  ],
])("what is left of %s", (_, record, left) => {
  expect(erased(record)).toEqual(left);
});

test("other people stay, and so does a record that only names the person", () => {
  for (const email of ["jo.sam@example.com", "sam@example.com.au", "sam@example.org", "sam"]) {
    const record = { email, password: "x" };
    expect(erased(record)).toBe(record);
  }
  expect(
    erased(
      { id: 1, text: `Ask '${SAM}'.`, url: "https://a.example/?to=sam%40example.com" },
      "listVulnerabilities",
    ),
  ).toEqual({
    id: 1,
    text: "Ask 'redacted'.",
    url: "https://a.example/?to=redacted",
  });
  const logins = [
    { username: "admin", password: "x" },
    { ...bob, type: "admin" },
  ];
  expect(erased({ logins }, "listCredentials", "Admin")).toEqual({ logins: [logins[1]] });
});

test("taking their login out of a later record does not uncover their password elsewhere in it", async () => {
  const { out, night, findings } = triagedFolder();
  await night({ credentials: [] });
  forgetAccount(out, SAM);
  await night({
    credentials: [{ ...stealerLog("PC", leak("sam", "sunflower"), bob), note: "try sunflower" }],
    documents: [{ id: "d", snippet: `${SAM}:sunflower` }],
  });
  expect(findings()).toHaveLength(2);
  expect([filesHolding(out, "sunflower"), filesHolding(out, SAM)]).toEqual([[], []]);
});

/** Sam has a leak with a history and a mark, a login in Bob's log, and a place on a watchlist, in a note and in a flaw. */
async function folderWithSam(options = {}) {
  const watched = { executive: [SAM], group: [{ id: "g", name: "Board" }] };
  const folder = triagedFolder({ watched, options: { csv: true, ...options } });
  const shared = { ...stealerLog("PC", sam, bob), note: 'Two\n"lines"' };
  const records = {
    credentials: [leak("ann"), shared, { ...sam, id: 1, source: "second" }],
    vulnerabilities: [{ ...vulnerability(1, "high"), reporter: SAM }],
  };
  await folder.night({ ...records, credentials: [leak("ann"), shared, { ...sam, id: 1, source: "first" }] });
  await folder.mark("ann@", "handled", { note: `Told ${SAM}`, by: SAM });
  await folder.mark("first", "handled", { note: "A secret of his" });
  await folder.night(records);
  return { ...folder, records };
}

const OUTPUTS = ["credentials", "vulnerabilities"].flatMap((dataset) =>
  ["csv", "ecs.ndjson", "ndjson", "ocsf.ndjson"].map((ending) => `${dataset}.${ending}`),
);
const allAre = (state) => Object.fromEntries(OUTPUTS.map((name) => [name, state]));

test.each([false, true])(
  "the person leaves the store's bytes, then the outputs', and no run brings them back (revealing: %s)",
  async (revealSecrets) => {
    const { out, night, records, findings, alerts, lines } = await folderWithSam({ revealSecrets });
    const before = findings();
    const planned = forgetAccount(out, SAM, { dryRun: true, outputs: true });
    expect(planned).toMatchObject({ removed: 1, edited: 2, isWatched: true });
    expect(statesOf(planned)).toEqual(allAre("holds"));
    expect(findings()).toEqual(before);

    expect(forgetAccount(out, " Sam <SAM@example.com>")).toEqual(planned);
    expect(filesHolding(out, SAM)).toEqual(OUTPUTS);
    expect(filesHolding(out, "a secret of his")).toEqual([]);
    expect(lookUpFindings(out, SAM)).toEqual([]);
    const [log] = lookUpFindings(out, "bob@example.com");
    expect(log).toMatchObject({
      id: before.find(({ record }) => record.note).id,
      tags: [],
      record: { credentials: [{ email: bob.email }] },
    });

    expect(statesOf(forgetAccount(out, SAM, { outputs: true }))).toEqual(allAre("rewritten"));
    expect([...filesHolding(out, SAM), ...filesHolding(out, "sam-pass")]).toEqual([]);
    expect(lines("credentials.ndjson").map(({ email, credentials }) => email ?? credentials.length)).toEqual([
      "ann@example.com",
      1,
    ]);
    expect(lines("credentials.ecs.ndjson").map(({ user }) => user.email)).toEqual([
      "ann@example.com",
      bob.email,
      "ann@example.com",
    ]);
    const csv = readFileSync(join(out, "credentials.csv"), "utf8");

    await alerts();
    const warnings = [];
    const summary = await night(records, { onWarning: (text) => warnings.push(text) });
    expect(summary).toMatchObject({ written: 0, withheld: 3, datasets: [{ withheld: 2 }, { withheld: 1 }] });
    expect(warnings.join()).not.toContain("does not know");
    expect(csv).toContain("bob@example.com");
    expect(await alerts()).toEqual([]);

    // The events that were deleted were the last, and these must not take their places.
    await night(
      { credentials: [leak("sam", "New-Pass-1"), stealerLog("PC-2", sam, leak("cy"))] },
      { replay: revealSecrets ? undefined : "2020-01-01" },
    );
    expect(await alerts()).toEqual(["new: Leaked credential for cy@example.com on mail.example.com"]);
    expect(lines("credentials.ecs.ndjson").at(-1).user.email).toBe("cy@example.com");
    expect([...filesHolding(out, SAM), ...filesHolding(out, "sam-pass")]).toEqual([]);
  },
);

test("after it is undone, the next run brings back their findings and their logins in others", async () => {
  const { out, night, records } = await folderWithSam();
  expect(undoForget(out, SAM)).toBe(false);
  forgetAccount(out, SAM);
  await night(records);
  expect([undoForget(out, SAM, { dryRun: true }), undoForget(out, SAM)]).toEqual([true, true]);
  const summary = await night(records);
  expect([summary.written, summary.withheld]).toEqual([1, undefined]);
  expect(lookUpFindings(out, SAM)).toHaveLength(2);
});

test("rotated and cut lines are rewritten, and what cannot be is named", async () => {
  const { out, night, lines } = triagedFolder({ options: { maxLineBytes: 2048 } });
  await night({ credentials: [stealerLog("PC", sam, ...many(40, (number) => leak(`user${number}`)))] });
  renameSync(join(out, "credentials.ndjson"), join(out, "credentials.ndjson.1"));
  writeFileSync(join(out, "credentials.ndjson.2.gz"), gzipSync(SAM));
  writeFileSync(join(out, "report.html"), `<p>${SAM}</p>`);
  writeFileSync(join(out, "notes.txt"), "jo.sam@example.com");

  expect(statesOf(forgetAccount(out, SAM, { outputs: true }))).toEqual({
    "credentials.ecs.ndjson": "rewritten",
    "credentials.ocsf.ndjson": "rewritten",
    "credentials.ndjson.1": "rewritten",
    "credentials.ndjson.2.gz": "unchecked",
    "report.html": "holds",
  });
  expect(filesHolding(out, SAM)).toEqual(["notes.txt", "report.html"]);
  expect(lines("credentials.ecs.ndjson")).toMatchObject([
    { user: { email: "user1@example.com" }, threat_intel: { truncated: true } },
  ]);
});

test("while a reader keeps the person in the store's file it says so, and a second try removes them", async () => {
  const { out, night } = triagedFolder();
  await night({ credentials: [sam, bob] });
  const reader = openStoreToRead(out);
  reader.number("SELECT count(*) FROM findings");
  expect(forgetAccount(out, SAM, { outputs: true }).storeProblem).toContain("Another program is reading");
  reader.close();
  expect(forgetAccount(out, SAM).storeProblem).toBeNull();
  expect(filesHolding(out, SAM)).toEqual([]);
});

test("it refuses a pattern, and refuses while an export runs, which goes on", async () => {
  const service = fakeService({ credentials: [sam] });
  const folder = exportFolder(service);
  service.intercept = () => void expect(() => forgetAccount(folder.out, SAM)).toThrow("Wait for it to end");
  expect(await folder.run()).toMatchObject({ written: 1, failures: [] });
  for (const account of ["", "@example.com", "*@example.com", `${SAM} bob@example.com`]) {
    expect(() => forgetAccount(folder.out, account), account).toThrow("Name one account in full");
  }
});
