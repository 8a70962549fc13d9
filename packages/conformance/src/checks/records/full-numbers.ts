// Finds a full card number anywhere in a card record. Masking one field is of no use if another has the number.
import { isObject, passesLuhn, type Schema } from "@threat-intel/model";
import { looksLikeName, wordsOf } from "@threat-intel/profiling";
import { fieldOf } from "../../json.ts";
import { visibleRuns } from "./masking.ts";

export interface FullNumber {
  /** The record's field that holds it, at any depth. */
  field: string;
  /** Otherwise it may be an id or a token that only looks like one. */
  isCertain: boolean;
}

/** 13 to 19 digits, plain or in groups. After a plus sign, it is a phone number. */
const CANDIDATE = /(?<![\d+])(?:\d{13,19}|\d{4}([ .-])\d{4,6}\1\d{3,5}(?:\1\d{1,4}){0,2})(?!\d)/g;
const HAS_CANDIDATE = new RegExp(CANDIDATE.source);
const OF_A_CARD_SCHEME = /^(4\d{15}|(5[1-5]|2[2-7]|35|6[0245])\d{14}|3[47]\d{13})$/;

/** Every text and number in a value, and every key, each with the name that it is under. */
function* textsIn(name: string, value: unknown): Generator<{ name: string; text: string }> {
  if (typeof value === "string" || typeof value === "number") yield { name, text: `${value}` };
  if (Array.isArray(value)) for (const item of value) yield* textsIn(name, item);
  if (!isObject(value)) return;
  for (const [key, member] of Object.entries(value)) {
    yield { name, text: key };
    yield* textsIn(key, member);
  }
}

/** A quick look that spares nearly every record the search. */
function mayHoldNumber(value: unknown): boolean {
  if (typeof value === "string") return value.length >= 13 && HAS_CANDIDATE.test(value);
  if (typeof value === "number") return mayHoldNumber(`${value}`);
  if (Array.isArray(value)) return value.some(mayHoldNumber);
  if (isObject(value))
    for (const key in value) if (mayHoldNumber(key) || mayHoldNumber(value[key])) return true;
  return false;
}

/** `masked` holds the visible runs of the record's own number. */
function classifyCardNumber(number: string, name: string, masked: string[]): "certain" | "possible" | "no" {
  const [start = "", end = ""] = [masked[0], masked.at(-1)];
  const hasSameStart = start.length >= 6 && number.startsWith(start.slice(0, 6));
  const fitsMask =
    masked.length > 1 && hasSameStart && number.startsWith(start) && end !== "" && number.endsWith(end);
  const isId = /(id|token|hash|ref|reference)$/.test(wordsOf(name));
  if (fitsMask) return passesLuhn(number) || !isId ? "certain" : "possible";
  if (isId || !passesLuhn(number)) return "no";
  if (hasSameStart) return "certain";
  if (!OF_A_CARD_SCHEME.test(number)) return "no";
  return /card|\b(pan|cc)\b/.test(wordsOf(name)) ? "certain" : "possible";
}

/** It looks in every field but the masked one, which has a check of its own. */
export function findFullNumbers(
  record: unknown,
  maskedField: string,
  { properties = {} }: Schema,
): FullNumber[] {
  if (!mayHoldNumber(record)) return [];
  const maskedValue = fieldOf(record, maskedField);
  const masked = typeof maskedValue === "string" ? visibleRuns(maskedValue) : [];
  const found: FullNumber[] = [];
  for (const [key, value] of Object.entries(isObject(record) ? record : {})) {
    if (key === maskedField && typeof value === "string") continue;
    for (const { name, text } of [{ name: key, text: key }, ...textsIn(key, value)]) {
      for (const [match] of text.length < 13 ? [] : text.matchAll(CANDIDATE)) {
        const verdict = classifyCardNumber(match.replace(/\D/g, ""), name, masked);
        const field = Object.hasOwn(properties, key) || looksLikeName(key) ? key : "*";
        if (verdict !== "no") found.push({ field, isCertain: verdict === "certain" });
      }
    }
  }
  return found;
}
