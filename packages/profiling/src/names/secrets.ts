// The names of fields that usually hold a secret.
import { wordsOf } from "./words.ts";

/**
 * - `cardSecret`: what the card industry forbids anyone to store, such as a security code.
 * - `secret`: everything in the field.
 * - `secretText`: only text. Under a name like `credentials`, a number is a count and an object is a record.
 */
export type SecretKind = "cardSecret" | "secret" | "secretText";

/** As in `password_strength`: a fact about a secret, not the secret. */
const ABOUT_A_SECRET = /(^| )(type|strength|length|count|at|date|algorithm|algo)$/;

const CARD_SECRET_WORD =
  /(^| )((card|cc)?(cvv|cvc|cvn|cvd|ccv|csc|pin)(code|number)?|cav|sec code)( |$)|(^| )tracks?( one| two| equivalent( data)?)?$/;
const CARD_SECRET_PART = /cvv|securitycode|cardverification|cardcode|pinblock|trackdata|mag(netic)?stripe/;

const SECRET_WORD = /(^| )(pass|passw|pwd|pw|pswd?|pword|mdp|senha|otp|totp|jwt|ntlm)( |$)/;
const SECRET_PART =
  /passw(or)?d|pass(wort|phrase|code)|motdepasse|contrasena|kennwort|wachtwoord|secret(?!ar)|token|cookie|authorization|(api|access|private)key/;

/** These are harmless elsewhere: a vulnerability's `hash` is no secret. */
const LEAKED_SECRET_WORD = /(^| )(ssn|plain|salt|bearer)$/;
const LEAKED_SECRET_END =
  /(plaintext|cleartext|(user|login)(pass|pwd?)|socialsecurity|securityanswer|(seed|recovery)phrase|mnemonic|session(id|key)|sessid|hash(es|ed|md|sha|nt|lm)?)$/;
const LEAKED_TEXT_END = /(credentials?|creds)$/;
const HASH_OF_A_FILE = /(file|content|document|record)hash/;
/** `plaintext_value` says no more than `plaintext`. */
const ADDS_NOTHING = / ?(value|number|no)$/;

function leakedKindOf(words: string): SecretKind | undefined {
  const joined = words.replaceAll(" ", "");
  if (LEAKED_SECRET_WORD.test(words) || LEAKED_SECRET_END.test(joined)) return "secret";
  return LEAKED_TEXT_END.test(joined) ? "secretText" : undefined;
}

/** `isLeak`: the field is in leaked data, where more names are suspect. */
export function secretKindOf(name: string, isLeak: boolean): SecretKind | undefined {
  const words = wordsOf(name.replace(/\d+/g, " "));
  const joined = words.replaceAll(" ", "");
  if (ABOUT_A_SECRET.test(words)) return undefined;
  if (CARD_SECRET_WORD.test(words) || CARD_SECRET_PART.test(joined)) return "cardSecret";
  if (SECRET_WORD.test(words) || SECRET_PART.test(joined)) return "secret";
  return isLeak && !HASH_OF_A_FILE.test(joined) ? leakedKindOf(words.replace(ADDS_NOTHING, "")) : undefined;
}

const DIGEST = /^(md5|sha\d*|bcrypt|scrypt|argon2\w*|ntlm|nt|lm)$/;
const ABOUT_A_HASH = /^(hash(es|ed)?|digest|encrypted|value|pass(w(or)?d)?|pwd?|user)$/;

/** In a credential, as in `password_hash`, `nthash` or `md5`. Not the hash of a file or of an address. */
export function isPasswordHashName(name: string): boolean {
  const words = wordsOf(name.replace(/hash(es|ed)?/i, " $& ")).split(" ");
  return (
    words.some((word) => DIGEST.test(word) || /^(hash|digest|encrypted)/.test(word)) &&
    words.every((word) => DIGEST.test(word) || ABOUT_A_HASH.test(word))
  );
}
