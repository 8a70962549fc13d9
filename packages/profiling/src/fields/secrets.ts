// Decides which fields of a credential are secrets: all text that has no role, unless it shows itself harmless.
import { ownValue, type Role, splitPath } from "@threat-intel/model";
import { isNamedLikeId } from "../names/ids.ts";
import { usualRole } from "../names/roles.ts";
import { isContextName, secretKindOf } from "../names/secrets.ts";
import { lettersOf } from "../names/words.ts";
import { type Column, columnsOf, pathsOf } from "./column.ts";
import type { Fields } from "./infer.ts";
import { classifyText, MACHINE_NAME, mayBeAPassword, wordsIn } from "./text.ts";
import { isUnexplainedText } from "./unexplained.ts";
import { lookLikeIds, lookLikePasswords, roleByValues } from "./value-patterns.ts";

const MONTH = String.raw`(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`;
const HARMLESS_FORMS = [
  /^(19|20)\d\d-?(0[1-9]|1[0-2])(-?[0-3]\d([T_ -]?[0-2]\d[\d_.-]*Z?)?)?$|^(0[1-9]|1[0-2])\/(20)?\d\d$/,
  /^(\/Date\()?1\d{9}(\d{3}|\.\d+)?(\)\/)?$/, // Seconds or milliseconds since 1970
  new RegExp(String.raw`^([a-z]{3,9},? )?(\d\d?[a-z]{0,2} ?${MONTH}|${MONTH}(?= )),? ?\d[\w :,.+-]*$`, "i"),
  /^(microsoft )?(windows|win|mac ?os|os x|ubuntu|debian|linux|android|ios|chrome ?os)( [\w .()[\]-]*|\d\d?)?$/i,
  /^v?\d+(\.\d+){2,3}$|^\d{3,4} ?x ?\d{3,4}$|^-?\d{1,3}\.\d+(, ?-?\d{1,3}\.\d+)?$/, // A version, a screen, a place
  /^[a-z]{2}[-_][A-Z]{2}$|^(Africa|America|Asia|Australia|Europe|Pacific)\/\w+$|^AS\d+( [\p{L} .,&-]+)?$/u,
  /^S-1(-\d+)+$|^([\da-f]{2}-){5}[\da-f]{2}$/i,
  /^\d{4}-[WQ]\d\d?$|^\d+([.,]\d+)? ?[kKMGT]i?(B|b|Hz)$/, // A week or a quarter, a size
  /^([A-Z]{2,10}[-\\]){1,2}[A-Z]{0,6}\d{1,5}\$?$/, // A machine, as a company numbers them
  MACHINE_NAME,
];
const UUID = /^\{?[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\}?$/i;
/** An id and a password's hash look alike, so only the name tells them apart. */
const NAME_OF_AN_ID =
  /id$|machine|device|hardware|serial|fingerprint|^(bot|log)|(file|sample|malware)(hash|md5|sha)/;
const DIGEST = /^[\da-f]{16,}$/i;
const NAME_OF_A_KEY = /^s?sid$|sess|auth|key|national|tax/;
/** A field with such a name and other values is not what it says. */
const PROMISE_A_FORM: (Role | undefined)[] = ["url", "ip", "port"];
/** A few passwords could look like dates or hosts by chance. */
const ENOUGH_VALUES = 3;

const namesIn = (path: string): string[] => splitPath(path).filter((step) => typeof step === "string");

function hasHarmlessForm(text: string, name: string): boolean {
  if (classifyText(text) === "known" || HARMLESS_FORMS.some((form) => form.test(text))) return true;
  if (NAME_OF_A_KEY.test(lettersOf(name))) return false;
  return (
    UUID.test(text) ||
    (NAME_OF_AN_ID.test(lettersOf(name)) && /^[\w-]{8,}$/.test(text) && /^[^a-z]+$|^[^A-Z]+$/.test(text))
  );
}

const isOrdinary = (text: string): boolean => !wordsIn(text).some(mayBeAPassword);

/** `passwords` are the values of the fields that are known to hold one. Undefined if no field is. */
function isHarmless({ path, values, count }: Column, passwords: Set<unknown> | undefined): boolean {
  const names = namesIn(path);
  const name = names.at(-1) ?? "";
  const isNamed = isContextName(name);
  const texts = values.map(String);
  const others = texts.filter((text) => !hasHarmlessForm(text, name));
  const isInSecret = names.some((above) => secretKindOf(above, true) === "secret");
  if (texts.length === 0 || (isInSecret && !isNamed)) return false;
  if (values.filter((value) => passwords?.has(value)).length > values.length / 5) return false;
  if (others.some((text) => classifyText(text) === "raw")) return false;
  // Beside the password's own field, `john1990` in `computer_name` is what it says.
  if (isNamed && (others.length === 0 || !PROMISE_A_FORM.includes(usualRole(path))))
    return others.every((text) => isOrdinary(text) || (passwords && !/[!$%^*?]|\S[@#]/.test(text)));
  if (others.some((text) => DIGEST.test(text))) return false;
  // Among addresses, `john1990` is one more account.
  const areAccounts = texts.filter((text) => text.includes("@")).length > others.length;
  if (!others.every((text) => isOrdinary(text) || (areAccounts && /^[a-z\d._-]+$/.test(text)))) return false;
  if (others.length <= texts.length / 2) return count >= ENOUGH_VALUES;
  const couldBeChosen = passwords ? /^\d{4,}$/ : /^[a-z\d]{4,}$/;
  return (
    count > ENOUGH_VALUES && texts.length <= count / 2 && !texts.every((text) => couldBeChosen.test(text))
  );
}

/** In `top_passwords: [{ name, count }]` no other field could be the secret. */
function isOnlyTextOfSecret({ path }: Column, columns: Column[]): boolean {
  const parent = namesIn(path).slice(0, -1);
  const isSibling = (other: Column): boolean =>
    other.path !== path &&
    typeof other.values[0] === "string" &&
    `${namesIn(other.path).slice(0, -1)}` === `${parent}`;
  return secretKindOf(parent.at(-1) ?? "", true) === "secret" && !columns.some(isSibling);
}

export interface Secrets {
  /** `none`, `secret` or `password`, for each text field that had no role. */
  roles: Map<string, Role>;
  /** The fields that could each be the password, if there are several. */
  rivals: string[];
}

/** `credentials` are those of every list, since one list alone may have too few to show a label. */
export function findSecrets(fields: Fields, credentials: unknown[]): Secrets {
  const columns = columnsOf(fields, credentials);
  const known = columns.filter(({ field }) => field.role === "password");
  const passwords = known.length > 0 ? new Set(known.flatMap(({ values }) => values)) : undefined;
  const roles = new Map<string, Role>();
  for (const path of Object.keys(fields)) if (isUnexplainedText(path, fields)) roles.set(path, "secret");
  for (const column of columns) {
    const { path, field, values } = column;
    if (!field.role && isNamedLikeId(path) && !lookLikeIds(values)) roles.set(path, "secret");
    if (roles.has(path) && isHarmless(column, passwords) && !isOnlyTextOfSecret(column, columns)) {
      roles.set(path, "none");
    }
  }

  const mayBeThePassword = ({ path, values, count }: Column): boolean =>
    roles.get(path) === "secret" &&
    isUnexplainedText(path, fields) &&
    !ownValue(fields, path)?.volatile &&
    !roleByValues(values) &&
    lookLikePasswords(values, count);
  const [only, ...more] = passwords ? [] : pathsOf(columns.filter(mayBeThePassword));
  if (only && more.length === 0) roles.set(only, "password");
  return { roles, rivals: only && more.length > 0 ? [only, ...more] : [] };
}
