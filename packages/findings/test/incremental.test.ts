import { expect, test } from "vitest";
import { readStatus } from "../src/index.ts";
import { setDay } from "./planted.ts";
import { cves, exportFolder, fakeService, refusal } from "./service.ts";

const leak = (id, date, more = {}) => ({
  id,
  email: `user${id}@example.com`,
  password: `secret-${id}`,
  date,
  ...more,
});

async function incrementalFolder(lists = { credentials: [leak(1, "2026-01-01")] }, options = {}) {
  const service = fakeService(lists);
  const folder = exportFolder(service, { incremental: true, ...options });
  /** Also gives where each request's window starts. */
  async function night(day, more) {
    setDay(`2026-03-${day}`);
    service.requests = [];
    const summary = await folder.run(more);
    return { ...summary, asked: service.requests.map(({ from }) => from?.slice(-2) ?? "all").sort() };
  }
  await night(10);
  return { service, folder, night };
}

test("leaks and victims are asked for from two days before their last reading, and exposure in full", async () => {
  const { service, folder, night } = await incrementalFolder({
    credentials: [leak(1, "2026-01-01")],
    "ransom-victims": [],
    "ransom-groups": [],
    cves: cves(1),
  });
  service.lists.credentials.push(leak(2, "2026-03-09"));
  expect(await night(11)).toMatchObject({
    asked: ["08", "08", "all", "all"],
    events: { new: 1 },
    warnings: [],
  });
  expect(readStatus(folder.out).datasets[0]).toMatchObject({
    status: "read",
    lists: [{ readAt: "2026-03-11T03:00:00.000Z", readInFullAt: "2026-03-10T03:00:00.000Z" }],
  });
});

test("a window that failed is covered by the next, and a run with its own dates covers nothing", async () => {
  const { service, night } = await incrementalFolder();
  service.intercept = () => refusal(500);
  await night(12);
  service.intercept = () => undefined;
  await night(13, { incremental: false, since: "2026-03-13" });
  expect([(await night(14)).asked, (await night(15)).asked]).toEqual([["08"], ["12"]]);
});

test("the weekly reading says how many records the windows had missed", async () => {
  const { service, night } = await incrementalFolder();
  service.lists.credentials.push(leak(2, "2025-01-01"), leak(3, "2025-01-01"));
  expect((await night(16)).events).toEqual({});
  service.lists.credentials.push(leak(4, "2026-03-17"));
  expect(await night(17)).toMatchObject({
    fetched: 4,
    written: 3,
    warnings: [expect.stringContaining("2 records that")],
  });
  expect((await night(18)).asked).toEqual(["15"]);
  expect(await night(19, { fullEveryDays: 2 })).toMatchObject({ asked: ["16", "all"], warnings: [] });
});

const profileWith = (listCredentials) => ({ profile: { version: 1, operations: { listCredentials } } });

test.each([
  ["its redaction changes", { redactFields: ["email"] }, "09"],
  [
    "its roles change",
    profileWith({ fields: { email: { role: "account" }, nick: { role: "secret" } } }),
    "09",
  ],
  ["it ignores dates", profileWith({ dates: "ignored" }), "all"],
])("a list is read in full when %s", async (_, options, next) => {
  const { night } = await incrementalFolder();
  expect([(await night(11, options)).asked, (await night(12, options)).asked]).toEqual([["all"], [next]]);
});

test("a new scope is read in full, and so is a list that was last read in the future", async () => {
  const { service, night } = await incrementalFolder();
  service.domains.push({ id: 2, domain: "example.org", watchlistid: "a" });
  expect((await night(15)).asked).toEqual(["08", "all"]);
  expect((await night(12)).asked).toEqual(["all", "all"]);
});

test.each([
  ["a change to an old record", [leak(1, "2026-03-11", { url: "https://other.example" })], { changed: 1 }],
  ["a second record of an old login", [leak(1, "2026-01-01"), leak(1, "2026-03-11", { id: 9 })], { new: 1 }],
  [
    "a second record with an old id",
    [leak(1, "2026-01-01"), leak(1, "2026-03-11", { password: "other-2" })],
    { new: 1 },
  ],
])("in a window, %s is what a full reading would make of it", async (_, credentials, events) => {
  const { service, night } = await incrementalFolder();
  service.lists = { credentials };
  expect((await night(11)).events).toEqual(events);
  expect((await night(12, { incremental: false })).events).toEqual({});
});

test.each([
  [{ incremental: true, since: "2026-01-01" }, "Leave out --since"],
  [{ fullEveryDays: 3 }, "needs --incremental"],
  [{ incremental: true, fullEveryDays: 0 }, "from 1"],
])("%j is refused", (options, message) =>
  expect(exportFolder(fakeService()).run(options)).rejects.toThrow(message),
);
