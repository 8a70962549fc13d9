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

/** A name that says nothing by itself. A label beside the field, or the name above it, says what it holds. */
export const isValueName = (name: string): boolean =>
  /^(field[_ -]?)?(v|val|values?|content|data|text)$/i.test(name);

/** An id, a host or a domain. Blanking a password out of one would break it, and show what the password is. */
export const isIdentifierName = (name: string): boolean =>
  /(^| )(ids?|uid|uuid|guid|domains?|host( ?name)?s?)$/.test(wordsOf(name));

/** The keys of the fields that the contract states as ids, in any record. */
export function contractIdKeys({ operations }: Model): Set<string> {
  const stated = operations.flatMap(({ dialect }) =>
    Object.keys(dialect.fields).filter((path) => dialect.fields[path]?.isStated),
  );
  return new Set(stated.map(fieldKey).filter((key) => key.endsWith("id")));
}
