// Values that belong to nobody, by which the suite's records can be told from the account's.
import { randomInt } from "node:crypto";
import { stringsIn } from "@threat-intel/model";

const MARKER = "ti-conformance";
const MARKED_FORM = `${MARKER}-[0-9a-f]{8}-n\\d{5}`;
const MARKED_TEXT = new RegExp(`\\b${MARKED_FORM}\\b`, "i");
const MARKED_NAME = new RegExp(`^${MARKED_FORM}($|-)`, "i");
/** After this many collisions, a value is drawn from a wider range. */
const MAX_SHORT_ATTEMPTS = 50;

export const isMarked = (text: string): boolean => MARKED_TEXT.test(text);
export const isSuiteGroupName = (name: unknown): boolean =>
  typeof name === "string" && MARKED_NAME.test(name);

/** No bank's BIN starts with 0, and 203.0.113.0/24 is kept for documentation. Neither has room for the marker. */
export const isReservedNumber = (text: string): boolean =>
  /^(009\d{3}(\d\d)?|203\.0\.113\.2[0-4]\d)$/.test(text);

/** Whether a record shows one of the suite's values. A server may change a text's case or add to it. */
export const holds = (record: unknown, value: string): boolean =>
  stringsIn(record).some((text) => (isMarked(value) ? text.toLowerCase().includes(value) : text === value));

export function valueFormOf(example: string): "bin" | "address" | "domain" | "text" {
  if (/^\d+$/.test(example)) return "bin";
  if (/^[\d.]+$/.test(example)) return "address";
  return /^\S+\.[a-z]+$/.test(example) ? "domain" : "text";
}

const digits = (count: number): string => String(randomInt(10 ** count)).padStart(count, "0");

function drawValue(example: string, runId: string, isShort: boolean): string {
  const form = valueFormOf(example);
  if (form === "bin") return `009${digits(isShort ? 3 : 5)}`;
  if (form === "address" && isShort) return `203.0.113.${randomInt(200, 250)}`;
  return `${MARKER}-${runId}-n${digits(5)}${form === "domain" ? ".example.com" : ""}`;
}

/** A value in the form of the example, and unlike any that is taken. */
export function reservedValue(example: string, runId: string, taken: string[]): string {
  for (let attempt = 0; ; attempt++) {
    const isShort = attempt < MAX_SHORT_ATTEMPTS;
    const value = drawValue(example, runId, isShort);
    // While there is room, it is not even the start of another value: a BIN may cover a longer one.
    if (!taken.some((other) => (isShort ? other.startsWith(value) : other === value))) return value;
  }
}
