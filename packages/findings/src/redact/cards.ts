// Finds card numbers in text and masks them. Track data and security codes beside them are removed.

import { passesLuhn } from "@threat-intel/model";
import { hasCardLength, isIssuedNumber, MAX_CARD_DIGITS, MIN_CARD_DIGITS } from "./card-number.ts";
import { FINGERPRINT_PATTERN, REMOVED } from "./fingerprint.ts";

/** Both are asked only about 13 to 19 digits. */
export interface CardTest {
  /** The number is a card if its check digit is right. */
  isLikely(digits: string): boolean;
  /** The number is a card whatever its check digit. */
  isCertain(digits: string): boolean;
}

interface Group {
  digits: string;
  start: number;
  end: number;
}

// These may hold a long run of digits by chance. Matching them first leaves them whole.
const UUID = String.raw`\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b`;
const CVE_OR_SID = String.raw`\bCVE-\d{4}-\d+|\bS-1(?:-\d{1,10}){2,15}\b`;
const HASH = String.raw`\b(?=\d{0,127}[a-f])[\da-f]{24,128}\b`;
const PHONE = String.raw`(?<![\w=])\+\d{7,15}(?!\d)(?![ .-]\d{4})`;
/** A longer run of groups is taken in several parts. */
const RUN = String.raw`\d+(?:(?:[\s._/+-]{1,4}|%20)\d+){0,10000}`;
const NUMBERS = new RegExp(
  `${FINGERPRINT_PATTERN}|${UUID}|${CVE_OR_SID}|${HASH}|${PHONE}|%20|(${RUN})`,
  "gi",
);

/** The service may have masked the number, and left the rest of the track. */
const NUMBER_IN_TRACK = String.raw`(?<![\d*])([\d*]{9,15}\d{4})`;
const TRACK_1 = String.raw`(?:%?B)?${NUMBER_IN_TRACK}\^[^^\n]{0,40}\^\d{4}\w*\??`;
const TRACK_2 = String.raw`;?${NUMBER_IN_TRACK}(?:=|D(?=\d{7,24}F?\b))\d{7,}F?\??`;
const TRACKS = new RegExp(`${TRACK_1}|${TRACK_2}`, "gi");

const MASKED_END = String.raw`(?:\*|[x•]{4})[ .-]?\d{4}`;
const BETWEEN = String.raw`[\s|:;,/-]{1,3}`;
const EXPIRY = String.raw`(?:0?[1-9]|1[0-2])(?:${BETWEEN})?(?:20)?\d\d`;
const AFTER_EXPIRY = String.raw`(${MASKED_END}${BETWEEN}${EXPIRY}${BETWEEN})\d{3,4}`;
const BEFORE_EXPIRY = String.raw`(${MASKED_END}[|:;])\d{3}`;
/** Between bars, the code is the first field of three digits, whatever the order of the others. */
const BETWEEN_BARS = String.raw`(${MASKED_END}(?:\|(?!${REMOVED})[^|\n]{0,40}){1,4}?\|)\d{3}(?![^|\r\n])`;
const SECURITY_CODE = new RegExp(
  String.raw`(?:${AFTER_EXPIRY}|${BEFORE_EXPIRY}|${BETWEEN_BARS})(?!\d)`,
  "gi",
);

/** True of any text that holds a card, masked or not. Most text has none, and needs no further look. */
const MAY_HOLD_A_CARD = /[\d*x•](?:[\s._/+%-]{0,4}[\d*x•]){12}/i;
const ONLY_A_MASKED_CARD = /^\d{0,8}\*+\d{4}$/;

const digitsOf = (groups: Group[]): string => groups.map(({ digits }) => digits).join("");

/** Shows the first six and the last four digits, the most that the card industry's rules allow. */
function hideMiddle(groups: Group[], characters: string[]): void {
  const places = groups.flatMap(({ digits, start }) => Array.from(digits, (_, offset) => start + offset));
  for (const place of places.slice(6, -4)) characters[place] = "*";
}

/** Short groups make a card only if they are even and alike. Others make dates, phone numbers and addresses. */
function isEvenlyGrouped(run: string, groups: Group[]): boolean {
  const leading = groups.slice(0, -1);
  const sizes = new Set(leading.map(({ digits }) => digits.length));
  const gaps = new Set(leading.map(({ end }, index) => run.slice(end, groups[index + 1]?.start)));
  return sizes.size <= 1 && gaps.size <= 1;
}

/** A card may stand among other numbers, as in "4111 1111 1111 1111 1229", so every stretch of groups is tried. */
function stretchesFrom(groups: Group[], first: number): Group[][] {
  const stretches: Group[][] = [];
  let length = 0;
  for (let last = first; last < groups.length; last++) {
    const size = groups[last]?.digits.length ?? 0;
    length += size;
    if (length > MAX_CARD_DIGITS) break;
    if (length >= MIN_CARD_DIGITS) stretches.push(groups.slice(first, last + 1));
    if (size < 4) break;
  }
  return stretches;
}

function cardsAmong(stretches: Group[][], test: CardTest): Group[][] {
  const checked = stretches.filter((stretch) => {
    const digits = digitsOf(stretch);
    return (test.isLikely(digits) || test.isCertain(digits)) && passesLuhn(digits);
  });
  if (checked.length > 0) return checked;
  return stretches.filter((stretch) => test.isCertain(digitsOf(stretch))).slice(0, 1);
}

function maskRun(run: string, test: CardTest): string {
  if (run.length < MIN_CARD_DIGITS) return run;
  const groups = [...run.matchAll(/%20|\d+/g)]
    .filter(([digits]) => digits !== "%20")
    .map(({ 0: digits, index }) => ({ digits, start: index, end: index + digits.length }));
  const isOneNumber = hasCardLength(digitsOf(groups)) && isEvenlyGrouped(run, groups);
  const characters = run.split("");
  for (const first of groups.keys()) {
    const stretches = stretchesFrom(groups, first);
    if (first === 0 && isOneNumber) stretches.push(groups);
    for (const card of cardsAmong(stretches, test)) hideMiddle(card, characters);
  }
  return characters.join("");
}

export function maskCardsBy(text: string, test: CardTest): string {
  if (text.length < MIN_CARD_DIGITS || !MAY_HOLD_A_CARD.test(text)) return text;
  return text
    .replace(TRACKS, (track, ofTrack1?: string, ofTrack2?: string) => {
      const digits = ofTrack1 ?? ofTrack2 ?? "";
      return digits.includes("*") || maskRun(digits, test) !== digits ? REMOVED : track;
    })
    .replace(NUMBERS, (match, run?: string) => (run ? maskRun(run, test) : match))
    .replace(SECURITY_CODE, `$1$2$3${REMOVED}`);
}

const ANY_DIGIT = /\p{Nd}/gu;
/** Some Maestro cards are this short. In other fields, such a number is far more often something else. */
const MIN_DIGITS_IN_CARD_FIELD = 12;
const ANY_NUMBER: CardTest = { isLikely: () => true, isCertain: () => true };

/** The field's name says that this is a card, so it is masked even if it is mistyped or oddly grouped. */
export function maskCardField(text: string, test: CardTest): string {
  if (ONLY_A_MASKED_CARD.test(text)) return text;
  const byForm = maskCardsBy(text, test);
  const masked = byForm === text ? maskCardsBy(text, ANY_NUMBER) : byForm;
  const isDone = masked !== text || /\*|[x•]{4}/i.test(text);
  const count = text.match(ANY_DIGIT)?.length ?? 0;
  if (isDone || count < MIN_DIGITS_IN_CARD_FIELD) return masked;
  let place = 0;
  return text.replace(ANY_DIGIT, (digit) => (++place <= 6 || place > count - 4 ? digit : "*"));
}

const BY_NETWORK: CardTest = { isLikely: isIssuedNumber, isCertain: () => false };

/** Masks each card number in a text to its first six and last four digits. */
export const maskCards = (text: string): string => maskCardsBy(text, BY_NETWORK);
