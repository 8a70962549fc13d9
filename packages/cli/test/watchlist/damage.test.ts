import { expect, test } from "vitest";
import { account, fileWith } from "../harness.ts";
import { csv, heldBy, holding } from "./support.ts";

test.each([
  ["executive", "Иван", "Ð˜Ð²Ð°Ð½", "UTF-8 that was read as Windows-1252"],
  ["executive", "Роман", "Ð\u00a0Ð¾Ð¼Ð°Ð½", "UTF-8 that was read as Windows-1252"],
  ["executive", "Иван", "Р˜РІР°РЅ".replace("˜", "\u0098"), "wrong encoding"],
  ["executive", "Олег", "РћР»РµРі", "UTF-8 that was read as Windows-1251"],
  ["executive", "Zoë", "Zo├½", "UTF-8 that was read as CP437"],
  ["executive", "Zoë", "ZoÃƒÂ«", "Windows-1252"],
  ["executive", "Zoë", "Zo√´", "Macintosh"],
  ["executive", "Zoë", "Zo?", "lacks its letters"],
  ["executive", "Łukasz Żak", "?ukasz ?ak", "lacks its letters"],
  ["executive", "Paweł", "Pawe³", "saved as Windows-1250"],
  ["executive", "Dvořák", "Dvoøák", "saved as Windows-1250"],
  ["executive", "Paweł Górski", "Pawel Górski", "accents were lost"],
  ["domain", "xn--mnchen-3ya.example", "mÃ¼nchen.example", ""],
  ["asset", "10.0.0.1", "10001", "lost its dots"],
  ["keyword", "1.10", "1.1", "lost zeros"],
  ["keyword", "123456789012", "1.23457E+11", "lost digits"],
  ["bin", "00457123", "457123", "lost zeros"],
])("the %s %s is not replaced by %s", async (kind, value, damaged, cause) => {
  const { call, writes } = await account(holding(`${kind},${value},A`));
  const { code, stderr } = await call("watchlist", "sync", csv(`${kind},${damaged},A`), "--prune");
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(`line 2: .*${cause}`) });
  expect(await writes()).toEqual([]);
});

test.each([
  ["Иван", "Пётр"],
  ["Müller", "Möller"],
  ["Müller", "Muller"],
  ["Pawe³", "Paweł"],
  ["ZoÃ«", "Zoë"],
  ["J. Smith", "J Smith"],
  ["Nestle", "NESTLÉ®"],
  ["Joao", "JOÃO"],
])("an edit from %s to %s is made", async (value, edited) => {
  const { call } = await account(holding(`executive,${value},A`));
  await call("watchlist", "sync", csv(`executive,${edited},A`), "--prune");
  expect(await heldBy(call)).toEqual([`executive,${edited},A`]);
});

test("an edit that looks like damage is made in two steps, as the message says", async () => {
  const { call } = await account(holding("bin,00457123,A"));
  const sync = ["watchlist", "sync", csv("bin,457123,A")];
  expect((await call(...sync, "--prune")).stderr).toContain("sync once without --prune");
  await call(...sync);
  await call(...sync, "--prune");
  expect(await heldBy(call)).toEqual(["bin,457123,A"]);
});

test.each([
  ["keyword,a,Dzia³", 'the group "Dzia³" is a damaged copy of "Dział"'],
  ["executive,Zo├½,Dział", "PowerShell"],
  [Buffer.from("executive,Dvo\xf8\xe1k,Dzia\xb3", "latin1"), "saved as Windows-1250"],
])("%s is refused without --prune too", async (row, cause) => {
  const { call } = await account({ empty: true, data: { groups: ["Dział"] } });
  const file = fileWith(Buffer.concat([Buffer.from("kind,value,group\n"), Buffer.from(row)]));
  expect(await call("watchlist", "sync", file)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});
