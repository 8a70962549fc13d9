import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { account, fileWith } from "../harness.ts";
import { heldBy } from "./support.ts";

async function sync(row, encoding, ...flags) {
  const { call } = await account({ empty: true });
  const file = fileWith(iconv.encode(`kind,value,group\n${row}\n`, encoding));
  return { ...(await call("watchlist", "sync", file, ...flags)), held: await heldBy(call) };
}

test.each([
  ["keyword,50 cm³,A", "50 cm³"],
  ["keyword,a,Öl", "Öl"],
])("%s in Windows-1252 is read, with a warning", async (row, shown) => {
  const { code, stderr, held } = await sync(row, "windows-1252");
  expect({ code, held }).toEqual({ code: 0, held: [row] });
  expect(stderr).toMatch(new RegExp(`^Warning: .*Windows-1252, so line 2 has "${shown}".*--encoding.*\n$`));
});

test.each([
  ["executive,Иван,A", "utf-8"],
  ["executive,Иван,A", "utf-16le"],
  ["executive,Ivan,A", "windows-1252"],
  ["executive,Иван,A", "windows-1251", "--encoding", "Windows-1251"],
  ["executive,Paweł,A", "windows-1250", "--encoding", "cp1250"],
  ["keyword,été,A", "windows-1252", "--encoding", "windows-1252"],
])("%s in %s is read with no warning", async (row, ...rest) => {
  expect(await sync(row, ...rest)).toMatchObject({ code: 0, stderr: "", held: [row] });
});

test.each([
  [/line 2: "Èâàí" is probably misread.*--encoding/, "executive,Иван,A", "windows-1251"],
  [/line 2: "Èâàí" is probably misread/, "keyword,a,Иван", "windows-1251"],
  [/line 2: .* is probably misread/, "domain,пример.рф,A", "windows-1251"],
  [/line 2: .*damaged character.*--encoding/, "executive,Zoë,A", "windows-1252", "--encoding", "utf-8"],
  [/--encoding takes the name of an encoding/, "keyword,a,A", "utf-8", "--encoding", "western"],
])("a file is refused with %s", async (message, ...rest) => {
  expect(await sync(...rest)).toMatchObject({ code: 2, stderr: expect.stringMatching(message), held: [] });
});

test("UTF-8 that is mixed with Windows-1252 is refused", async () => {
  const { code, stderr } = await sync("executive,ZoÃ«,A\nkeyword,café,A", "windows-1252");
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(/line 2: .*garbled/) });
});
