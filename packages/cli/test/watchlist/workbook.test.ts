import { zipSync } from "fflate";
import { expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { complaintAbout, EXAMPLE_ROWS, rowsIn } from "./support.ts";

const HEADER = ["kind", "value", "group"];
const table = [HEADER, ...EXAMPLE_ROWS];
const workbook = (sheets) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const zip = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]))),
  );

const text = (place, value) => `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;

/** A workbook as other programs write it, with the header in row 1 and this XML below. */
function rawWorkbook(rows, after = "", prefix = "") {
  const header = HEADER.map((heading, index) => text(`${"ABC"[index]}1`, heading)).join("");
  const sheet = `<worksheet><sheetData><row r="1">${header}</row>${rows}</sheetData>${after}</worksheet>`;
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
  return zip({
    "xl/workbook.xml": '<workbook><sheets><sheet name="S" sheetId="1" r:id="r1"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="r1" Type="${type}" Target="/xl/s.xml"/></Relationships>`,
    "xl/s.xml": sheet.replace(/<\/?/g, `$&${prefix}`),
  });
}

const row2 = (kind, valueCell) => `<row r="2">${text("A2", kind)}${valueCell}${text("C2", "A")}</row>`;

test.each([
  ["alone", { Sheet1: table }],
  [
    "below a title, and to the right",
    { Sheet1: [["Our watchlist"], [], ...table.map((row) => [null, ...row])] },
  ],
  [
    "among other sheets",
    { Notes: [["Ask Bob"]], Template: [HEADER], List: table, Help: [["Domains", "One a row"], ["BINs"]] },
  ],
])("the example reads the same %s", async (_, sheets) => {
  expect(await rowsIn(await workbook(sheets))).toEqual(EXAMPLE_ROWS);
});

test("several tables need --sheet", async () => {
  const bytes = await workbook({ Old: table.slice(0, 2), "New list": table, Notes: [["x"]] });
  expect(await complaintAbout(bytes)).toContain('several sheets: "Old", "New list". Choose one with --sheet');
  expect(await complaintAbout(bytes, { sheet: "Newer" })).toContain(
    'Its sheets are "Old", "New list", "Notes"',
  );
  expect(await rowsIn(bytes, { sheet: "new LIST" })).toEqual(EXAMPLE_ROWS);
});

test("a sheet may be a plain list, or have a column for each kind", async () => {
  const expected = [
    ["bin", "457123", "A"],
    ["bin", "45712345", "A"],
  ];
  const numbers = [[457123], [45712345]];
  expect(await rowsIn(await workbook({ S: numbers }), { kind: "bin", group: "A" })).toEqual(expected);
  expect(await rowsIn(await workbook({ S: [["BINs", "Domains"], ...numbers] }), { group: "A" })).toEqual(
    expected,
  );
});

test.each([
  ["bin", '<c r="B2"><v>4.57123E+5</v></c>', "457123"],
  ["bin", '<c r="B2"><f>457000+123</f><v>457123</v></c>', "457123"],
  ["keyword", '<c r="B2" t="str"><f>LOWER("A")</f><v>a</v></c>', "a"],
  ["keyword", '<c r="B2" t="inlineStr"><is><r><t>rich </t></r><r><t>text</t></r></is></c>', "rich text"],
])("the %s cell %s is %s", async (kind, cell, value) => {
  for (const prefix of ["", "x:"]) {
    expect(await rowsIn(rawWorkbook(row2(kind, cell), "", prefix))).toEqual([[kind, value, "A"]]);
  }
});

test.each([
  ["bin", '<c r="B2"><v>789</v></c>', "leading zeros"],
  ["bin", '<c r="B2"><v>1234567</v></c>', "does not have 6 or 8 digits"],
  ["asset", '<c r="B2"><v>192168100200</v></c>', "lost its dots"],
  ["keyword", '<c r="B2"><v>1.1000000000000001</v></c>', "stored as a number"],
  ["keyword", '<c r="B2" t="d"><v>2024-01-02</v></c>', "stored as a date"],
  ["keyword", '<c r="B2" t="e"><f>X1</f><v>#REF!</v></c>', "spreadsheet error #REF!"],
  ["keyword", '<c r="B2"><f>X1</f><v/></c>', "formula with no stored value"],
  ["keyword", '<c r="B2" t="str"><f>X1</f></c>', "formula with no stored value"],
  ["keyword", '<c r="B2"><f t="shared" si="0"/><v>0</v></c>', "formula with no stored value"],
  ["keyword", '<c r="B2" t="str"><f>""</f><v></v></c>', "the value is empty"],
])("the %s cell %s is refused with its row", async (kind, cell, cause) => {
  for (const prefix of ["", "x:"]) {
    expect(await complaintAbout(rawWorkbook(row2(kind, cell), "", prefix))).toMatch(
      new RegExp(`line 2: .*${cause}`),
    );
  }
});

test("a cell that is merged down its column counts for each row", async () => {
  const rows = `${row2("keyword", text("B2", "a"))}<row r="3">${text("B3", "b")}</row>`;
  const merges = '<mergeCells><mergeCell ref="A2:A9"/><mergeCell ref="C2:C3"/></mergeCells>';
  expect(await rowsIn(rawWorkbook(rows, merges))).toEqual([
    ["keyword", "a", "A"],
    ["keyword", "b", "A"],
  ]);
});

test("rows and cells that give no place follow the one before", async () => {
  const cell = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const rows = [
    `<row>${cell("keyword")}${cell("a")}${cell("A")}</row><row/>`,
    `<row>${cell("keyword")}${text("B4", "b")}${cell("A")}</row>`,
  ].join("");
  for (const prefix of ["", "x:"]) {
    expect(await rowsIn(rawWorkbook(rows, "", prefix))).toEqual([
      ["keyword", "a", "A"],
      ["keyword", "b", "A"],
    ]);
  }
  const withGap = `${rows}<row r="9">${cell("keyword")}<c s="1"/>${cell("A")}</row>`;
  expect(await complaintAbout(rawWorkbook(withGap))).toMatch(/line 9: .*the value is empty/);
  const withFormula = `${rows}<row>${cell("keyword")}<c><f>X1</f></c>${cell("A")}</row>`;
  expect(await complaintAbout(rawWorkbook(withFormula))).toMatch(/line 5: .*no stored value/);
});

test("empty formatted cells are left out, however they are written and wherever they lie", async () => {
  const empty = '<row r="3"><c r="A3" s="1"/></row><row r="1048576"><c r="XFD1048576" s="1"></c></row>';
  expect(await rowsIn(rawWorkbook(row2("keyword", text("B2", "a")) + empty))).toEqual([
    ["keyword", "a", "A"],
  ]);
});

const compoundFile = Buffer.from("d0cf11e0a1b11ae1", "hex");
const tooLarge = () => zip({ "xl/workbook.xml": " ".repeat(65 * 2 ** 20) });

/** The archive's directory claims a small size. */
function understated(bytes) {
  bytes.writeUInt32LE(100, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

test.each([
  ["old Excel workbook (.xls)", () => compoundFile],
  ["locked with a password", () => Buffer.concat([compoundFile, Buffer.from("EncryptedPackage", "utf16le")])],
  ["OpenDocument file (.ods)", () => zip({ mimetype: "x", "content.xml": "<a/>" })],
  ["binary workbook (.xlsb)", () => zip({ "xl/workbook.bin": "x" })],
  ["a ZIP archive, not a workbook", () => zip({ "watchlist.csv": "x" })],
  ["damaged or cut short", () => rawWorkbook("").subarray(0, 300)],
  ["damaged or cut short", () => understated(rawWorkbook(""))],
  ["limit of 64 MiB when unpacked", tooLarge],
  [
    "spans more than 10,000,000 cells",
    () => rawWorkbook(`<row r="1048576">${text("XFD1048576", "x")}</row>`),
  ],
])("the message says: %s", async (cause, bytes) => {
  expect(await complaintAbout(bytes())).toContain(cause);
});
