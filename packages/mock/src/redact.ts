// Finds keys and card numbers in text, however a URL spells them.
export const HIDDEN = "REDACTED";
export const DEFAULT_KEY = "test-key";

type Span = [start: number, end: number];

function keySpans(text: string, key: string): Span[] {
  // A short key and the default one are found inside ordinary words, such as "test-keyword".
  const mustStandAlone = key.length < 8 || key === DEFAULT_KEY;
  const spans: Span[] = [];
  for (let start = text.indexOf(key); start >= 0; start = text.indexOf(key, start + key.length)) {
    const end = start + key.length;
    if (!mustStandAlone || !/[\w-]/.test(text.charAt(start - 1) + text.charAt(end))) spans.push([start, end]);
  }
  return spans;
}

function isCardNumber(digits: string): boolean {
  // Timestamps start with 1 or 20. No card starts with 20, and those that start with 1 have 15 digits.
  if (!/^(?!20)(1\d{14}|[^1]\d{12,18})$/.test(digits)) return false;
  const doubled = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];
  const luhnTerms = [...digits].reverse().map((digit, place) => (place % 2 ? doubled[Number(digit)] : digit));
  return luhnTerms.reduce<number>((sum, term) => sum + Number(term), 0) % 10 === 0;
}

/** A card's digits stand in one run or in short groups, and other numbers may stand next to them. */
function cardSpans(text: string): Span[] {
  const spans: Span[] = [];
  const runOrGroups = /(?<!\d)(?=(\d{13,19}|\d{1,8}(?:[+.\xa0-]\d{1,8}){1,18})(?!\d))/g;
  for (const { 1: candidate = "", index: start } of text.matchAll(runOrGroups)) {
    let digits = "";
    for (const { 0: group, index } of candidate.matchAll(/\d+/g)) {
      digits += group;
      if (isCardNumber(digits)) spans.push([start, start + index + group.length]);
    }
  }
  return spans;
}

/** Each of `units` spells one character, as itself or as a percent escape. */
function redactUnits(units: string[], keys: string[]): string {
  const text = units
    .map((unit) => (unit.length > 1 ? String.fromCharCode(Number.parseInt(unit.slice(1), 16)) : unit))
    .join("")
    // A query's plus and a space are read as each other.
    .replaceAll(" ", "+");
  const spans = [...keys.flatMap((key) => keySpans(text, key)), ...cardSpans(text)];
  for (const [start, end] of spans) units.fill("", start, end);
  return units.map((unit, index) => unit || (units[index - 1] === "" ? "" : HIDDEN)).join("");
}

export function redact(text: string, keys: string[]): string {
  const literal = redactUnits(text.split(""), keys);
  return literal.includes("%") ? redactUnits(literal.match(/%[\da-f]{2}|./gis) ?? [], keys) : literal;
}
