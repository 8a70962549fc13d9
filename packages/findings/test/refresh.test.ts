import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openStoreToRead, openStoreToWrite } from "../src/store/open.ts";
import { many, tracking } from "./service.ts";

const leak = (name) => ({ who: `${name}@example.com`, password: "hunter2", extra: `in-clear-${name}` });
const withWhoAs = (role) => ({
  version: 1,
  operations: { listCredentials: { fields: { who: { role }, password: { role: "password" } } } },
});

function storeBytes({ out }) {
  const folder = join(out, ".threat-intel");
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "latin1"))
    .join();
}

test("a corrected role refreshes each finding when the server next lists it, with no event", async () => {
  const [al, bob] = [leak("al"), leak("bob")];
  const { folder, night } = await tracking(
    { credentials: [al, bob] },
    { options: { profile: withWhoAs("secret") } },
  );
  const ids = folder.findings().map(({ id }) => id);
  const corrected = { profile: withWhoAs("account") };
  expect(await night({ credentials: [al] }, corrected)).toEqual({});
  expect(folder.findings().map(({ record }) => record.who)).toEqual([
    al.who,
    expect.stringMatching(/^redacted:/),
  ]);
  expect(await night({ credentials: [al, bob] }, corrected)).toEqual({});
  expect(folder.findings()).toMatchObject(
    [al, bob].map(({ who }, at) => ({ id: ids[at], title: `Leaked credential for ${who}` })),
  );
});

test("--keep-field brings back withheld text, for as long as it is passed", async () => {
  const lists = { credentials: [{ ...leak("al"), log: "a:b\nc" }] };
  const { folder, night } = await tracking(lists);
  expect(await night(lists, { keepFields: ["log"] })).toEqual({});
  expect(folder.findings()[0].record.log).toBe("a:b\nc");
  expect(await night(lists)).toEqual({});
  expect(folder.findings()[0].record.log).toMatch(/^redacted:/);
});

test("a folder of an earlier release loses what that had left in clear, with no event", async () => {
  const listed = {
    username: "hunter2",
    password: "hunter2",
    cookies: [{ domain: "example.com", value: "c" }],
  };
  const unlisted = { email: "al@example.com", log: "Пароль: hunter2\n" };
  const { folder, night } = await tracking({ credentials: [listed, unlisted] });
  const ids = folder.findings().map(({ id }) => id);
  const store = openStoreToWrite(folder.out, { mayCreate: false });
  store.execute(`
    UPDATE datasets SET rules = json_remove(rules, '$.version');
    UPDATE event_log SET title = 'Leaked credential for hunter2', record = json_replace(record,
      '$.username', 'hunter2', '$.cookies[0].domain', 'redacted:0123456789abcdef', '$.log', '${unlisted.log}x')`);
  store.close();

  expect(await night({ credentials: [listed] })).toEqual({});
  expect(folder.findings().map(({ id }) => id)).toEqual(ids);
  expect(folder.findings()[0].record.cookies[0].domain).toBe("example.com");
  expect(storeBytes(folder)).not.toContain("hunter2");
});

test("while a reader keeps newly redacted values in the store's file, every export says so", async () => {
  const { folder } = await tracking({ credentials: many(20, leak) });
  const isWarned = async () =>
    (await folder.run({ redactFields: ["extra"] })).warnings.some((warning) =>
      warning.includes("is reading"),
    );
  const reader = openStoreToRead(folder.out);
  expect([await isWarned(), await isWarned()]).toEqual([true, true]);
  expect(storeBytes(folder)).toContain("in-clear");
  reader.close();
  expect(await isWarned()).toBe(false);
  expect(storeBytes(folder)).not.toContain("in-clear");
});
