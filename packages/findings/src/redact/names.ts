// What a field's name says, apart from the names of secrets, which the model has.
import type { Model } from "@threat-intel/model";
import { wordsOf } from "@threat-intel/profiling";

/** The form in which `--redact` and `--keep-field` names are kept and compared. Of a path, only the last name counts. */
export const fieldKey = (name: string): string =>
  name
    .slice(name.lastIndexOf(".") + 1)
    .toLowerCase()
    .replace(/[\s_-]/g, "");

const CARD_NUMBER =
  /^(full|credit|debit|payment|card)?(card|cc|pan)(number|num|nbr|nr|no)?$|(card|cc|primaryaccount)(number|num)$/;

export const isCardNumberName = (name: string): boolean =>
  CARD_NUMBER.test(wordsOf(name).replace(/[\d ]/g, ""));

export const isPhoneName = (name: string): boolean =>
  /(^| )((tele|cell)?phone(number)?s?|mobile|tel|fax|msisdn)( |\d|$)/.test(wordsOf(name));

/** In a credential this is the hash of its password. In a document it is that of the file. */
export const isDigestName = (name: string): boolean => /^(md5|sha\d*|bcrypt|argon2\w*)$/.test(fieldKey(name));

/** As in `num_cookies`, `passwords` or `has_password`: a small number or a yes there is no secret. */
export const isCountName = (name: string): boolean =>
  /^(num|number|n|nb|count|total|has|is) |[^s]s( found| stolen)?$| (total|found|reused|exposed)$/.test(
    wordsOf(name),
  );

/** As in `top_passwords: { hunter2: 3 }`, where the keys are the secrets. */
export function isPasswordTallyName(name: string): boolean {
  const words = wordsOf(name);
  return /passw|pwd/.test(words) && /(^| )(top|most|common|popular|by|counts|frequenc\w+)( |$)/.test(words);
}

/** The fields in which a record describes itself in words. */
export const isProseName = (name: string): boolean =>
  /(^| )(name|title|summary|description|synopsis|impact|remediation|solution)$/.test(wordsOf(name));

/** An id, a host or a domain. */
export const isIdentifierName = (name: string): boolean =>
  /(^| )(ids?|uid|uuid|guid|domains?|host( ?name)?s?)$/.test(wordsOf(name));

/** The keys of the fields that the contract states as ids, in any record. */
export function contractIdKeys({ operations }: Model): Set<string> {
  const stated = operations.flatMap(({ dialect }) =>
    Object.keys(dialect.fields).filter((path) => dialect.fields[path]?.isStated),
  );
  return new Set(stated.map(fieldKey).filter((key) => key.endsWith("id")));
}
