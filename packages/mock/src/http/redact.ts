// Hides API keys and card numbers in text, whether or not they are percent-encoded.
import { passesLuhn } from "@threat-intel/model";

export const REDACTED = "REDACTED";
export const DEFAULT_KEY = "test-key";

interface Span {
  start: number;
  end: number;
}

function keySpans(text: string, key: string): Span[] {
  // A short key, or the default one, also occurs inside ordinary words such as "test-keyword".
  const mustStandAlone = key.length < 8 || key === DEFAULT_KEY;
  const spans: Span[] = [];
  for (let start = text.indexOf(key); start >= 0; start = text.indexOf(key, start + key.length)) {
    const end = start + key.length;
    const standsAlone = !/[\w-]/.test(text.charAt(start - 1) + text.charAt(end));
    if (standsAlone || !mustStandAlone) spans.push({ start, end });
  }
  return spans;
}

/** Timestamps start with 1 or 20. No card starts with 20, and those that start with 1 have 15 digits. */
const CARD_DIGITS = /^(?!20)(1\d{14}|[^1]\d{12,18})$/;
/** Digits in one run or in short groups. The lookahead lets matches overlap, as other numbers may come first. */
const RUN_OR_GROUPS = /(?<!\d)(?=(\d{13,19}|\d{1,8}(?:[+.\xa0-]\d{1,8}){1,18})(?!\d))/g;

function cardSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 1: candidate = "", index: start } of text.matchAll(RUN_OR_GROUPS)) {
    let digits = "";
    for (const { 0: group, index } of candidate.matchAll(/\d+/g)) {
      digits += group;
      if (CARD_DIGITS.test(digits) && passesLuhn(digits))
        spans.push({ start, end: start + index + group.length });
    }
  }
  return spans;
}

const characterOf = (spelling: string): string =>
  spelling.length > 1 ? String.fromCharCode(Number.parseInt(spelling.slice(1), 16)) : spelling;

/** Each of `spellings` is one character, written as itself or as a percent escape. */
function redactCharacters(spellings: string[], keys: string[]): string {
  // In a query, a plus and a space mean the same.
  const text = spellings.map(characterOf).join("").replaceAll(" ", "+");
  const isSecret = spellings.map(() => false);
  for (const { start, end } of [...keys.flatMap((key) => keySpans(text, key)), ...cardSpans(text)]) {
    isSecret.fill(true, start, end);
  }
  const shown = spellings.map((spelling, index) => {
    if (!isSecret[index]) return spelling;
    return isSecret[index - 1] ? "" : REDACTED;
  });
  return shown.join("");
}

export function redact(text: string, keys: string[]): string {
  const redacted = redactCharacters(text.split(""), keys);
  if (!redacted.includes("%")) return redacted;
  return redactCharacters(redacted.match(/%[\da-f]{2}|./gis) ?? [], keys);
}
