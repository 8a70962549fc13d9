// Takes the secrets out of a record.
import { maskCards } from "../cards.ts";

const SECRET_ANYWHERE =
  /passw(or)?d|passphrase|passcode|secret(?!ar)|token|cookie|(api|access|private)key|authorization/;
const SECRET_WORDS = new Set(["pass", "pwd", "pw", "pin", "otp", "jwt", "cvv", "cvc", "ntlm"]);
/** As in `password_strength`: a fact about a secret, not the secret. */
const ABOUT_A_SECRET = new Set(["type", "strength", "length", "count", "at", "date"]);
const CARD_FIELD = /^(card|creditcard|cc|pan)(number|num|no)?$/;

type Role = "secret" | "card" | "plain";

/** `userPassword2` and `USER-PASSWORD` both give user, password. */
const wordsOf = (name: string): string[] =>
  name
    .replace(/(?<=\p{Ll})\p{Lu}|(?<=\p{Lu})\p{Lu}(?=\p{Ll})/gu, " $&")
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** The form in which `--redact` names are kept and compared. Of a path, only the last name counts. */
export const fieldKey = (name: string): string => name.toLowerCase().replace(/^.*\.|[\s_-]/g, "");

/** Gives a function that redacts a record in place, at any depth, and says whether anything changed. */
export function redactor(
  fingerprint: (secret: string) => string,
  extraFields: string[],
): (record: object) => boolean {
  const roles = new Map<string, Role>();

  function roleOf(name: string): Role {
    let role = roles.get(name);
    if (!role) {
      const words = wordsOf(name);
      const isNamed = SECRET_ANYWHERE.test(words.join("")) || words.some((word) => SECRET_WORDS.has(word));
      const isSecret =
        extraFields.includes(fieldKey(name)) || (isNamed && !ABOUT_A_SECRET.has(words.at(-1) ?? ""));
      role = isSecret ? "secret" : CARD_FIELD.test(words.join("")) ? "card" : "plain";
      // Names may themselves be data, and then have no end.
      if (roles.size < 10_000) roles.set(name, role);
    }
    return role;
  }

  function redactScalar(value: unknown, role: Role): unknown {
    if (typeof value === "string")
      return role === "secret" ? value && fingerprint(value) : maskCards(value, role === "card");
    if (typeof value !== "number" || (role !== "secret" && (value < 1e12 || !Number.isInteger(value))))
      return value;
    const redacted = redactScalar(String(value), role);
    return redacted === String(value) ? value : redacted;
  }

  function redact(holder: object, within: Role): boolean {
    const fields = holder as Record<string, unknown>;
    const inherits = within === "secret" || Array.isArray(holder);
    // As in { name: "password", value: "…" }.
    const label = "value" in fields && (fields.name ?? fields.key ?? fields.field);
    let hasChanged = false;
    for (const name of Object.keys(fields)) {
      const value = fields[name];
      const role = inherits
        ? within
        : roleOf(name === "value" && typeof label === "string" && roleOf(name) === "plain" ? label : name);
      if (typeof value === "object" && value !== null) hasChanged = redact(value, role) || hasChanged;
      else {
        const redacted = redactScalar(value, role);
        if (redacted !== value) [fields[name], hasChanged] = [redacted, true];
      }
      if (maskCards(name) !== name) {
        // The fingerprint keeps two cards apart that are masked alike.
        fields[`${maskCards(name)} ${fingerprint(name)}`] = fields[name];
        delete fields[name];
        hasChanged = true;
      }
    }
    return hasChanged;
  }

  return (record) => redact(record, "plain");
}
