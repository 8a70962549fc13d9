// Finds full card numbers by their form, and masks them.

const GAP = String.raw`(?:[\s._/+-]{1,4}|%20)`;

/** True of any text that holds a card number. It runs on every string of an export, and a pattern is slower. */
function mayHoldCard(text: string): boolean {
  let digits = 0;
  for (let index = 0; index < text.length && digits < 13; index++) {
    const code = text.charCodeAt(index);
    if (code >= 48 && code <= 57) digits++;
    // A colon or a letter ends a number.
    else if (code >= 58 && code <= 122 && code !== 95) digits = 0;
  }
  return digits >= 13;
}

// A UUID, a CVE's id or a hash may hold a run of digits by chance. Matching them first leaves them whole.
// A magnetic stripe looks like a hash, but is the number, a D, and more digits.
const UUID = String.raw`\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b`;
const HASH = String.raw`\b(?!\d+d\d+f?\b)(?=\d*[a-f])[\da-f]{24,}\b`;
const CANDIDATES = new RegExp(String.raw`${UUID}|\bCVE-\d{4}-\d+|${HASH}|%20|(\d+(?:${GAP}\d+)*)`, "gi");

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const digit = Number(digits[digits.length - 1 - place]) * (1 + (place % 2));
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}

function isCard(digits: string): boolean {
  // One timestamp in ten passes the Luhn check, but no card starts like one and is as long.
  const isTimestamp = digits[0] === "1" ? digits.length !== 15 : digits.startsWith("20");
  return digits.length >= 13 && digits.length <= 19 && !isTimestamp && passesLuhn(digits);
}

/** Shows the first six and the last four digits, the most that the card industry's rules allow. */
function mask(text: string): string {
  const count = text.replace(/\D/g, "").length;
  let place = 0;
  return text.replace(/\d/g, (digit) => (++place <= 6 || place > count - 4 ? digit : "*"));
}

/** A card may stand among other numbers, as in "4111 1111 1111 1111 1229", so every stretch of groups is tried. */
function maskRun(run: string): string {
  // Short groups count only if they are even: uneven ones make dates and telephone numbers.
  const sizes = new Set(
    run
      .split(/\D+/)
      .slice(0, -1)
      .map((group) => group.length),
  );
  if (sizes.size <= 1 && isCard(run.replace(/\D/g, ""))) return mask(run);
  // Groups at the even places, and what separates them at the odd ones.
  const parts = run.split(/(\D+)/);
  const masked = [...run];
  for (
    let first = 0, offset = 0;
    first < parts.length;
    offset += (parts[first] ?? "").length + (parts[first + 1] ?? "").length, first += 2
  ) {
    let digits = "";
    for (let last = first; last < parts.length && digits.length < 19; last += 2) {
      const group = parts[last] ?? "";
      digits += group;
      if (isCard(digits)) {
        const stretch = mask(parts.slice(first, last + 1).join(""));
        for (const [index, character] of [...stretch].entries())
          if (character === "*") masked[offset + index] = "*";
      }
      if (group.length < 4) break;
    }
  }
  return masked.join("");
}

/** `isCardField`: the text is said to be a card number, so it is masked even with a wrong check digit. */
export function maskCards(text: string, isCardField = false): string {
  if (text.length < 13) return text;
  if (isCardField) return text.replace(/\D/g, "").length < 13 ? text : mask(text);
  if (!mayHoldCard(text)) return text;
  // An escaped space is put out of the way, or its digits would count.
  return text.replace(CANDIDATES, (match, run) =>
    run ? maskRun(match.replaceAll("%20", "%")).replaceAll("%", "%20") : match,
  );
}
