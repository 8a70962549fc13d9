// A folder of format version 2, as release 0.2.0 wrote it.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { createReport, forgetAccount, lookUpFindings, markFindings } from "../src/index.ts";
import { Database } from "../src/store/database.ts";
import { killedAt } from "./kill.ts";
import { exportFolder, fakeService } from "./service.ts";
import { filesHolding } from "./triaged.ts";

const sample = (name) =>
  fileURLToPath(new URL(`../../../tools/test/release/samples/0.2.0/${name}`, import.meta.url));
const lastNight = JSON.parse(readFileSync(sample("nights.json"), "utf8")).at(-1);
const [{ email: ACCOUNT }] = lastNight.listCredentials;

function releasedFolder(minSeverity = "info") {
  const service = fakeService({ credentials: lastNight.listCredentials, cves: lastNight.listCves });
  const posts = [];
  const notify = { minSeverity, post: async ({ text }) => void posts.push(text) };
  const folder = exportFolder(service, { formats: ["raw", "ecs"], notify });
  cpSync(sample("export"), folder.out, { recursive: true });
  const versions = () => [
    JSON.parse(readFileSync(folder.path(".threat-intel/state.json"), "utf8")).version,
    folder.query("PRAGMA user_version")[0].user_version,
  ];
  const events = () => folder.query("SELECT id FROM events");
  const outputs = () =>
    readdirSync(folder.out).flatMap((name) =>
      name.endsWith(".ndjson") ? readFileSync(folder.path(name), "utf8") : [],
    );
  return { service, folder, posts, versions, events, outputs };
}

test("it is read as it is, and its first mark upgrades it with no event", async () => {
  const { folder, versions, events } = releasedFolder();
  const before = events();
  const [{ id, history }] = lookUpFindings(folder.out, ACCOUNT);
  expect(history[0]).toMatchObject({ event: "new", severity: "high" });
  expect(folder.findings({ triage: "none" })).toEqual(folder.findings());
  expect(createReport(folder.out).html()).toContain(ACCOUNT);
  expect(forgetAccount(folder.out, ACCOUNT, { dryRun: true }).removed).toBe(1);
  expect(versions()).toEqual([2, 2]);

  await markFindings(folder.out, { ids: [id], as: "handled" });
  expect(versions()).toEqual([3, 3]);
  expect(events()).toEqual(before);
  expect(await folder.run()).toMatchObject({ written: 0, events: { changed: 1 } });
  expect(lookUpFindings(folder.out, ACCOUNT)).toMatchObject([{ id, triage: "handled", groups: ["a"] }]);
});

test("a person can be erased from it, and from what the release wrote", async () => {
  const { folder, versions } = releasedFolder();
  forgetAccount(folder.out, ACCOUNT, { outputs: true });
  expect(versions()).toEqual([3, 3]);
  expect(await folder.run()).toMatchObject({ written: 0, withheld: 1 });
  expect(filesHolding(folder.out, ACCOUNT)).toEqual([]);
});

test("a victim that comes to match a watchlist on the night of the upgrade is posted", async () => {
  const { service, folder, posts } = releasedFolder("high");
  // As the release would have ranked it without the keyword.
  const store = new Database(folder.path(".threat-intel/findings.sqlite"));
  store.run("UPDATE event_log SET severity = 'info' WHERE dataset = 'ransom-victims'");
  store.close();
  const { fetch } = service;
  service.fetch = async (request) =>
    request.url.endsWith("/keyword") ? Response.json([{ id: 1, keyword: "falcon" }]) : fetch(request);
  await folder.run({ datasets: ["ransom-victims"] });
  expect(posts).toEqual([expect.stringMatching(/high, raised in ransom-victims: .*Falcon Freight/)]);
});

test("an export that upgrades it causes no event, line or alert, even if it is killed", async () => {
  let kills = 0;
  // Every step of the upgrade itself, and then ever fewer.
  for (let step = 1; ; step += Math.ceil(step / 4)) {
    const { folder, posts, versions, events, outputs } = releasedFolder();
    const before = [events(), outputs()];
    const wasKilled = await killedAt(step, folder);
    expect(lookUpFindings(folder.out, ACCOUNT)).toHaveLength(1);
    await folder.run();
    expect([versions(), events(), outputs()]).toEqual([[3, 3], ...before]);
    expect(posts.filter((text) => !/export of/.test(text))).toEqual([]);
    if (!wasKilled) break;
    kills++;
  }
  expect(kills).toBeGreaterThan(8);
});
