import { passesLuhn } from "@threat-intel/model";
import { expect, test } from "vitest";
import { createRedactor, maskCards } from "../src/index.ts";

const redactor = createRedactor({ watchedBins: ["000123"] });
const redact = (record) => redactor.redact(record, "cards");
const everyLastDigit = (start) => Array.from("0123456789", (digit) => start + digit);
const withCheckDigit = (start) => everyLastDigit(start).find(passesLuhn);

test.each([
  ["4111111111111111", "411111******1111"],
  ["4222222222222", "422222***2222"],
  ["2223003122003222", "222300******3222"],
  ["4111 1111 1111 1111", "4111 11** **** 1111"],
  ["paid by 3782-822463-10005.", "paid by 3782-82****-*0005."],
  ["4111.1111.1111.1111", "4111.11**.****.1111"],
  ["4111_1111/1111\t1111", "4111_11**/****\t1111"],
  ["n=%204111%201111%201111%201111", "n=%204111%2011**%20****%201111"],
  ["41 11 11 11 11 11 11 11", "41 11 11 ** ** ** 11 11"],
  ["cc4111111111111111|12|29", "cc411111******1111|12|29"],
  ["7 5555 5555 5555 4444 12/29", "7 5555 55** **** 4444 12/29"],
  ["4111111111111111 5555555555554444", "411111******1111 555555******4444"],
  ["4111111111111111|12|29|737", "411111******1111|12|29|redacted"],
  ["378282246310005:12/2029:7373:Bob", "378282*****0005:12/2029:redacted:Bob"],
  ["4111111111111111|737|12|29", "411111******1111|redacted|12|29"],
  ["41111111****1111|1229|737", "41111111****1111|1229|redacted"],
  ["4111111111111111|Bob|2029-12|737|555", "411111******1111|Bob|2029-12|redacted|555"],
  ["4111111111111111|Bob|123 Main St", "411111******1111|Bob|123 Main St"],
  ["41111111****1111=29121010000000000", "redacted"],
  ["%B4111111111111111^DOE/JOHN^29121010000000000?", "redacted"],
  ["read ;4111111111111111=29121010000000000? twice", "read redacted twice"],
  ["4111111111111111D29121010000000000", "redacted"],
])("%s becomes %s", (text, masked) => {
  expect([text, masked].map(maskCards)).toEqual([masked, masked]);
  expect(redact({ a: [{ note: text }], cardnumber: text })).toEqual({
    a: [{ note: masked }],
    cardnumber: masked,
  });
});

test.each([
  "41111111****111",
  "173568960000",
  "redacted:411111111111111",
  "CVE-2099-422222222222",
  "2025010112000",
  "+49 151 2345 678",
  "+491512345678",
  "06-25-2025_10-30-0",
  "S-1-5-21-4111111111-411111-30300820-101",
  "45.13.21.10-45.13.21.9",
  "223.123.123.128/2",
  "https://social.example/status/65123456789012345",
  "https://social.example/status/41234567890123456",
  "123456789012345678",
  "41111111-1111-1111-abcd-0123456789a",
  "abcdef4111111111111111abcdef012",
])("%s and any digit is no card", (start) => {
  const texts = everyLastDigit(start);
  expect(redact({ texts })).toEqual({ texts });
});

test("a security code is found after its name", () => {
  expect(redact("CVV 737, exp 12/29")).toBe("CVV redacted, exp 12/29");
  expect(redact("its security code: 737")).toBe("its security code: redacted");
});

test("an id of the contract and a phone number are no cards", () => {
  const id = withCheckDigit("411111111111111111");
  const record = { cardid: id, user: { userid: id, phone: withCheckDigit("491512345678") } };
  expect(redact(record)).toBe(record);
  expect(redact({ order: id }).order).toBe(`411111*********${id.slice(-4)}`);
});

test("a card field and a watched BIN need no issuer or check digit", () => {
  expect(redact({ cardnumber: "9111111111111112|12|29|737", pan: "9111,1111,1111,1112" })).toEqual({
    cardnumber: "911111******1112|12|29|redacted",
    pan: "9111,11**,****,1112",
  });
  expect(redact({ card: { number: "911111111112" }, card_pan: "４１１１１１１１１１１１１１１１" })).toEqual({
    card: { number: "911111**1112" },
    card_pan: "４１１１１１******１１１１",
  });
  for (const note of everyLastDigit("000123456789012"))
    expect(redact({ note }).note).toBe(`000123******${note.slice(-4)}`);
  expect(redact({ cardid: withCheckDigit("000123456789012") }).cardid).toContain("******");
});

test("a card is masked as a number, and as a field's name", () => {
  const { n, by } = redact({ n: 4111111111111111, by: { 4111111111111111: 1 } });
  expect(n).toBe("411111******1111");
  expect(Object.entries(by)).toEqual([[expect.stringMatching(/^411111\*{6}1111 redacted:/), 1]]);
});

test.each(
  "cvv CVV2 cardcvv securitycode card_security_code csc pinblock PINCode mpin ccv cvccode track2 track_data".split(
    " ",
  ),
)("%s leaves no fingerprint", (name) => {
  expect(redact({ [name]: 737, form: { name, value: "737" }, note: `and ${name}: 737` })).toEqual({
    [name]: "redacted",
    form: { name, value: "redacted" },
    note: `and ${name}: redacted`,
  });
});
