// Makes what a server or the network says safe to put in an error.
import { isObject } from "@threat-intel/model";

const MASK = "***";
const MAX_TEXT_LENGTH = 300;
const JSON_OR_CARD_NUMBER = /{.*|\d([\W_]?\d){12,}/g;
/**
 * As in `password: PW`, `--password PW`, `https://bob:PW@host`, `bob@example.com:PW`, `?token=PW` and `Bearer PW`.
 * After a colon, a token has a digit: "bad token: expired" is prose.
 */
const PASSWORD =
  /((?:passw(?:or)?d|pwd|\bpass|authorization|cookie)["']? *[=:] *["']?|--password |\/\/[^\s/:]*:(?=\S+@)|\w@[\w.-]+:|(?:(?<!by)pass|pw|secret|token|cookie|auth|key|jwt|otp|sess|sig|pin|cv[vc])[\w\]-]{0,30}["']?(?: *(?:=|%3D|: *(?=\S*\d))|>)["']?|bearer (?=\S*\d)|\b(?=eyJ[\w-]{8}))([^\s"'@&]*)/i;

/** A gateway may echo the key. One too short to be a secret is left, since it would match ordinary words. */
export const withoutKey = <Value>(value: Value, apiKey: string): Value | string =>
  typeof value === "string" && apiKey.length > 5 ? value.replaceAll(apiKey, MASK) : value;

/** A password may have spaces, and may be said twice. So the rest of the text goes, and any earlier mention. */
function withoutPassword(text: string): string {
  const match = PASSWORD.exec(text);
  if (!match) return text;
  const [, lead, password] = match;
  const before = text.slice(0, match.index);
  return (password ? before.replaceAll(password, MASK) : before) + lead + MASK;
}

/** One line for a log: no key, control character, quoted JSON, password or card number. */
export function safeText(value: unknown, apiKey: string): string | undefined {
  if (typeof value !== "string") return undefined;
  // Cut first, since the pattern is slow on megabytes; and again last, so that no number is cut in two.
  const line = withoutKey(value, apiKey)
    .slice(0, 10 * MAX_TEXT_LENGTH)
    .replace(/\p{C}/gu, " ")
    .replace(JSON_OR_CARD_NUMBER, MASK);
  return withoutPassword(line).slice(0, MAX_TEXT_LENGTH);
}

const MAX_KEYS = 12;
/** A key may be data, such as an address or a card number. Only those that look like a field's name are shown. */
const FIELD_NAME = /^(?!.*\d{3})[A-Za-z_$@][\w$-]{0,39}$/;

function listKeys(object: object, apiKey: string): string {
  const keys = Object.keys(object);
  const shown = keys.filter((key) => FIELD_NAME.test(key)).slice(0, MAX_KEYS);
  const hidden = keys.length - shown.length;
  return withoutKey([...shown, ...(hidden ? [`${hidden} not shown`] : [])].join(", "), apiKey);
}

/** Such as "an object with the keys count, results". It never holds a value. */
export function describeShape(value: unknown, apiKey: string): string {
  if (Array.isArray(value)) return "an array";
  if (!isObject(value)) return value === null ? "null" : `a ${typeof value}`;
  const keys = listKeys(value, apiKey);
  return keys ? `an object with the keys ${keys}` : "an empty object";
}
