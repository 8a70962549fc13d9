import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { EXAMPLE } from "../harness.ts";
import { complaintAbout as complaint, EXAMPLE_ROWS as expected, rowsIn as meaning } from "./support.ts";

const clean = readFileSync(EXAMPLE, "utf8");
const eachLine = (change) => clean.replace(/^.+$/gm, (line) => change(line.split(",")));

test.each([
  ["as it is", clean],
  ["with semicolons", clean.replaceAll(",", ";")],
  ["with tabs", clean.replaceAll(",", "\t")],
  ["with a BOM and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
  ["with CR", clean.replaceAll("\n", "\r")],
  ["with no last line break", clean.trim()],
  ["in UTF-16 LE", Buffer.from(`\ufeff${clean.replaceAll(",", "\t")}`, "utf16le")],
  ["in UTF-16 BE", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
  ["in UTF-16 with no BOM", Buffer.from(clean, "utf16le")],
  ["in Windows-1252", Buffer.from(clean, "latin1")],
  ["with split accents", clean.normalize("NFD")],
  ["under a title", `"Watchlist, 3.5" draft;;\nsep=,\n\n${clean}`],
  ["with empty rows", `${clean.replaceAll("\n", "\n,,\n\n")}${",,\n".repeat(200_000)}`],
  [
    "with other columns, in another order",
    eachLine(([kind, value, group]) => `,${group},"a\nb",${value},${kind},`).replace('"a\nb"', "note"),
  ],
  ["with quotes and spaces", eachLine((cells) => cells.map((cell) => ` "${cell}" `).join())],
  ["with unseen characters", eachLine((cells) => cells.map((cell) => `\u00a0${cell}\u200b `).join())],
  [
    "with capitals and plurals",
    eachLine(([kind, ...rest]) => [`${kind.toUpperCase()}S`, ...rest].join()).replace(
      "value,group",
      "Values,GROUPS",
    ),
  ],
  ["with the client's name for a kind", clean.replace("ransom,", "Ransomware groups,")],
  ["with the header twice", clean.replace("\nbin", "\nkind,value,group\nbin")],
  ["with a domain as a URL", clean.replace("example.org", "HTTPS://Example.org:8443/login?a=1")],
  [
    "with defanged values",
    clean.replace("example.org", "hxxps[://]example[.]org./").replace("2.10", "2[.]10"),
  ],
  ["with the usual other headings", clean.replace("kind,value,group", "Type,Indicator,Watchlist")],
  ["with a Type, a Name and a Domain column too", clean.replace("group", "group,Type,Name,Domain")],
  ["with everyday names for the kinds", clean.replace("asset,", "IP address,").replace("executive,", "VIP,")],
  [
    "after 200,000 carriage returns",
    `${"\r".repeat(200_000)}${clean.replace("\nbin", `${"\r".repeat(200_000)}bin`)}`,
  ],
  ["with a BIN marked as text", clean.replace("000789", "'000789")],
  ["with a BIN as a formula", clean.replace("000789", '"=""000789"""')],
  ["with a spaced BIN", clean.replace("000789", "0007 89")],
  ["with a BIN as a decimal", clean.replace("000789", '"000,789.00"')],
])("the example %s reads the same", async (_, content) => {
  expect(await meaning(content)).toEqual(expected);
});

test("Windows-1252 is not read as Latin-1", async () => {
  expect(await meaning(Buffer.from("kind,value,group\nexecutive,O\x92Brien,\x80", "latin1"))).toEqual([
    ["executive", "O’Brien", "€"],
  ]);
});

test.each([
  ["bin,4.57E+07,A", "scientific notation"],
  ['bin,"4,57E+07",A', "scientific notation"],
  ["bin,789,A", "leading zeros"],
  ["bin,4111111111111111,A", '"411111******1111" is not a BIN'],
  ["domain,not a domain,A", "is not a domain"],
  ["domain,https://me:hunter2@bad host,A", '"https://…@bad host" is not a domain'],
  ["domain,https://a.example/ https://b.example/,A", "Give one name"],
  ["bin,4571-4579,A", "may be a range"],
  ['keyword,a,A,"urgent\nkeyword,b,A,x\nkeyword,c,A,"from legal"', "takes in the rows below"],
  ["domain,alice@example.com,A", "email address"],
  ["domain,192.0.2.1,A", "Use the kind asset"],
  ["asset,192168100200,A", "lost its dots"],
  ['asset,"192,168,100,200",A', "lost its dots"],
  ['asset,"1,92168E+11",A', "lost its dots"],
  ['asset,"192.0.2.1, 192.0.2.2",A', "several addresses"],
  ["bin,4111111111111112,A", '"411111******1112" is not a BIN'],
  ["keyword,#BEZUG!,A", "spreadsheet error"],
  ["colour,red,A", '"colour" is not a kind'],
  ["keyword,,A", "value is empty"],
  ["keyword,a", "group is empty"],
  ["keyword,#N/A,A", "spreadsheet error"],
  ["executive,Doe, Jane,A", "more cells"],
  ['keyword,"a\nb",A', "line break"],
  ['keyword,"a,A', "never closed"],
  ["keyword,Zo\ufffd,A", "damaged character"],
])("%j is refused with its line", async (row, cause) => {
  const text = await complaint(
    `Title\r\nkind,value,group,\r\n\r\nkeyword,fine,A,"two\r\nlines"\r\n${row.replace("Jane,A", "Jane,A,x")}\r\nkeyword,last,A`,
  );
  expect(text).toContain(", line 6: ");
  expect(text).toContain(cause);
});

test.each([
  ["", "no header"],
  ["kind,value\n", "missing: group"],
  ["kind,value,group,Value\n", '"value" and "Value" could each be the value'],
  ["Type,Indicator,Value,Watchlist\n", '"Indicator" and "Value" could each be the value'],
  ["Indicator,Domain,Group\n", '"Indicator" and "Domain" could each be the value'],
  ["kind,value,Watchlist,Group name\n", "could each be the group"],
  ["{\\rtf1 kind,value,group", "rich text"],
  ['<?xml version="1.0"?>', "XML"],
  [Buffer.alloc(5 * 2 ** 20 + 1, "a"), "limit of 5 MiB"],
  [clean + "a\n".repeat(100_000), "limit of 100,000 lines"],
])("a file that cannot be read names the cause (%#)", async (content, cause) => {
  expect(await complaint(content)).toContain(cause);
});
