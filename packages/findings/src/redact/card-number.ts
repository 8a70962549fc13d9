// Tells a card number from other long numbers.
import { passesLuhn } from "@threat-intel/model";

/** How the numbers of each card network start, and how long they are. */
const NETWORKS: { name: string; start: RegExp; lengths: number[] }[] = [
  { name: "Visa", start: /^4/, lengths: [13, 16, 19] },
  { name: "Mastercard", start: /^(5[1-5]|222[1-9]|22[3-9]|2[3-6]|27[01]|2720)/, lengths: [16] },
  { name: "American Express", start: /^3[47]/, lengths: [15] },
  { name: "Diners Club", start: /^3(0[0-5]|095|[689])/, lengths: [14, 16] },
  { name: "JCB", start: /^35(2[89]|[3-8])/, lengths: [16, 19] },
  { name: "Discover", start: /^6(011|4[4-9]|5)/, lengths: [16, 19] },
  { name: "UnionPay", start: /^(62|81[0-7])/, lengths: [16, 19] },
  { name: "Mir", start: /^220[0-5]/, lengths: [16, 19] },
  {
    name: "Maestro",
    start: /^(5018|5020|5038|5893|6304|6759|676[1-3])/,
    lengths: [13, 14, 15, 16, 17, 18, 19],
  },
  { name: "Verve", start: /^50(6[01]|7[89])/, lengths: [16, 18, 19] },
  { name: "national networks", start: /^(5[06-8]|6|82|8600|9704|9792|9860)/, lengths: [16] },
];

export const MIN_CARD_DIGITS = 13;
export const MAX_CARD_DIGITS = 19;

export const hasCardLength = (digits: string): boolean =>
  digits.length >= MIN_CARD_DIGITS && digits.length <= MAX_CARD_DIGITS;

export const isIssuedNumber = (digits: string): boolean =>
  NETWORKS.some(({ start, lengths }) => lengths.includes(digits.length) && start.test(digits)) &&
  passesLuhn(digits);

/** Gives a test of whether a number starts with one of the BINs. */
export function binMatcher(bins: readonly string[]): (digits: string) => boolean {
  const prefixes = new Set(bins.map((bin) => bin.replace(/\D/g, "")).filter(Boolean));
  const lengths = [...new Set([...prefixes].map(({ length }) => length))];
  return (digits) => lengths.some((length) => prefixes.has(digits.slice(0, length)));
}
