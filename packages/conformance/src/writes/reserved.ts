// The forms of the suite's test values, by which its records can be told from the account's.
import { randomInt } from "node:crypto";
import { stringsIn } from "@threat-intel/model";

const MARKER = "ti-conformance";
/** The second form is what remains if a server cuts the value short. */
const MARKED_FORM = `${MARKER}-([0-9a-f]{8}-n\\d{5}|[0-9a-f]{4,8}(-n?\\d{0,4})?$)`;
const MARKED_TEXT = new RegExp(`\\b${MARKED_FORM}\\b`, "i");
const MARKED_NAME = new RegExp(`^${MARKED_FORM}($|-)`, "i");
/** Fewer letters in common could be chance. */
const MIN_RESEMBLANCE = 8;

/** Kept for documentation (RFC 5737). The suite uses the addresses from 100 to 249 of each. */
export const DOCUMENTATION_RANGES = ["203.0.113", "198.51.100", "192.0.2"];

/** The leading digits of the numbers that card schemes and payment processors publish for tests. */
export const TEST_BINS = [
  ...["411111", "555555", "424242", "510510", "401288", "520082", "400000", "545454", "422222", "222300"],
  ...["378282", "371449", "378734", "601111", "601100", "353011", "356600", "305693", "385200", "620000"],
];

export const isMarked = (text: string): boolean => MARKED_TEXT.test(text);
export const isSuiteGroupName = (name: unknown): boolean =>
  typeof name === "string" && MARKED_NAME.test(name);

/** No bank's BIN starts with 0. Neither that nor an address has room for the marker. */
export function isReservedNumber(text: string): boolean {
  const [, range = ""] = /^(.*)\.(1\d\d|2[0-4]\d)$/.exec(text) ?? [];
  return /^009\d{3}(\d\d)?$/.test(text) || DOCUMENTATION_RANGES.includes(range);
}

export const isTestBin = (text: string): boolean =>
  /^\d{6}(\d\d)?$/.test(text) && TEST_BINS.includes(text.slice(0, 6));

/** Whether a record shows one of the suite's values. A server may change a text's case or add to a marked one. */
export function holds(record: unknown, value: string): boolean {
  const [wanted, texts] = [value.toLowerCase(), stringsIn(record).map((text) => text.toLowerCase())];
  return isMarked(value) ? texts.some((text) => text.includes(wanted)) : texts.includes(wanted);
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");

/** The same, but the server may also have changed the value's punctuation, or cut a marked one short. */
export function resembles(record: unknown, value: string): boolean {
  const sent = lettersOf(value);
  const isAlike = (letters: string): boolean =>
    letters === sent || (isMarked(value) && letters.length >= MIN_RESEMBLANCE && sent.startsWith(letters));
  return holds(record, value) || stringsIn(record).map(lettersOf).some(isAlike);
}

export function valueFormOf(example: string): "bin" | "address" | "domain" | "text" {
  if (/^\d+$/.test(example)) return "bin";
  if (/^[\d.]+$/.test(example)) return "address";
  return /^\S+\.[a-z]+$/.test(example) ? "domain" : "text";
}

export const randomDigits = (count: number): string => String(randomInt(10 ** count)).padStart(count, "0");

export const markedValue = (runId: string): string => `${MARKER}-${runId}-n${randomDigits(5)}`;
