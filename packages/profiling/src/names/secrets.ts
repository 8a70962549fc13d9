// The names of fields that usually hold a secret, and of those that only stand beside one.
import { wordsOf } from "./words.ts";

/**
 * - `cardSecret`: what the card industry forbids anyone to store, such as a security code.
 * - `secret`: everything in the field, but for members that are named as context.
 * - `secretText`: only text. Under a name like `credentials`, a number is a count and an object is a record.
 */
export type SecretKind = "cardSecret" | "secret" | "secretText";

const anyOf = (words: string): string => `(${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

/** The last word of a name that gives a fact about a secret, as in `password_strength`. */
const FACTS = `
  type strength length count at date algorithm algo format encoding score age changed last_set expires expiry
  expiration status policy manager service provider source domain name path enabled required`;
const ABOUT_A_SECRET = new RegExp(`(^| )${anyOf(FACTS)}$`);

/** The last word of a name that says where, when or whose. */
const CONTEXT = new RegExp(
  `(^| )${anyOf(`${FACTS}
    url uri site website origin host hostname host_key subdomain port realm scheme ip same_site secure only
    user (user|pc|computer|machine|device|first|last|full|nick)name login account email mail owner company employer organi[sz]ation department industry title
    computer machine device pc workstation os system platform architecture cpu gpu ram processor hardware
    resolution screen model vendor version build agent browser app application software program process
    antivirus av profile folder directory file filename malware stealer family botnet campaign actor channel
    breach leak database db collection forum category categories class kind label tag question scope priority
    city region state country continent location locale language keyboard layout timezone zone zip postcode isp asn
    time utc created updated modified seen used size total weak medium strong`)}(e?s)?$`,
);

const PASSWORD_WORDS = anyOf(`
  pass passw(or)?d passw pwd pw pswd? pword passphrase passcode passwort kennwort wachtwoord mdp mot_de_passe
  contrasena senha palavra_passe haslo heslo jelszo parola parole? sifre lozinka geslo losenord passord
  adgangskode salasana kata_sandi mat_khau`);
const PASSWORD_WORD = new RegExp(`(^| )${PASSWORD_WORDS}( |$)`);
const ENDS_IN_PASSWORD = new RegExp(`(^| )${PASSWORD_WORDS}s?( (plain|clear)( ?text)?)?$|password$`);
/** Those that `wordsOf` cannot spell. */
const PASSWORD_IN_OTHER_LETTERS =
  /парол|hasło|κωδικ[οό]ς|密码|密碼|口令|パスワード|비밀번호|كلمة.?(المرور|السر)|رمز.?عبور|סיסמ|पासवर्ड|รหัสผ่าน/i;

const CARD_SECRET_WORD =
  /(^| )((card|cc|atm|[mtu])?(cvv|cvc|cvn|cvd|ccv|csc|pin)(code|number)?|cav|sec code)( |$)|(^| )tracks?( one| two| equivalent( data)?)?$/;
const CARD_SECRET_PART = /cvv|securitycode|cardverification|cardcode|pinblock|trackdata|mag(netic)?stripe/;

const SECRET_WORD = /(^| )(otp|totp|jwt|ntlm|pwds|psk)( |$)/;
const SECRET_PART =
  /passw(or)?d(?!less)|pass(wort|phrase|code)|motdepasse|contrasena|kennwort|wachtwoord|secret(?!ar)|token|cookie|authorization|(api|access|private)key/;

/** These are harmless elsewhere: a vulnerability's `hash` is no secret. */
const LEAKED_SECRET_WORD = /(^| )(ssn|plain|salt|bearer|answers?|iban|cpf|nino|aadhaa?r)$/;
const LEAKED_SECRET_END = new RegExp(
  `${anyOf(`
    plaintext cleartext (user|login)(pass|pwd?) securityanswer maidenname mnemonic session(id|key) sessid
    hash(es|ed|md|sha|nt|lm)? (backup|recovery|reset|access|auth|unlock|verification|scratch|mfa)(code|key|phrase)s?
    (wallet|mfa)seed seed(phrase|words) (ssh|licen[cs]e|product|encryption|master)keys?
    socialsecurity passport national(id|identity|insurance) tax(payer)?id driv(ers?|ing)licen[cs]e
    bank(ing)?(account|acct|routing)s? routing sortcode`)}$`,
);
const BANK_NUMBER = /(bank|account|acct)(number|no)$/;
const LEAKED_TEXT_END = /(credentials?|creds)$/;
const HASH_OF_A_FILE = /(file|content|document|record)hash/;
/** `plaintext_value` says no more than `plaintext`. */
const ADDS_NOTHING = / ?(value|number|num|no)$/;

const wordsWithoutDigits = (name: string): string => wordsOf(name.replace(/\d+/g, " "));

function leakedKindOf(words: string): SecretKind | undefined {
  const joined = words.replaceAll(" ", "");
  if (LEAKED_SECRET_WORD.test(words) || LEAKED_SECRET_END.test(joined)) return "secret";
  return LEAKED_TEXT_END.test(joined) ? "secretText" : undefined;
}

/** `isLeak`: the field is in leaked data, where more names are suspect. */
export function secretKindOf(name: string, isLeak: boolean): SecretKind | undefined {
  const words = wordsWithoutDigits(name);
  const joined = words.replaceAll(" ", "");
  if (!ABOUT_A_SECRET.test(words)) {
    if (CARD_SECRET_WORD.test(words) || CARD_SECRET_PART.test(joined)) return "cardSecret";
    if (PASSWORD_WORD.test(words) || PASSWORD_IN_OTHER_LETTERS.test(name)) return "secret";
    if (SECRET_WORD.test(words) || SECRET_PART.test(joined)) return "secret";
  }
  if (!isLeak || HASH_OF_A_FILE.test(joined)) return undefined;
  return BANK_NUMBER.test(joined) ? "secret" : leakedKindOf(words.replace(ADDS_NOTHING, ""));
}

/** As in `old_password`, `passwords` or `пароль`. Not a hash or a hint. */
export const isPasswordName = (name: string): boolean =>
  ENDS_IN_PASSWORD.test(wordsWithoutDigits(name)) || PASSWORD_IN_OTHER_LETTERS.test(name);

/** As in `domain`, `expires_utc` or `computer_name`. */
export const isContextName = (name: string): boolean =>
  CONTEXT.test(wordsWithoutDigits(name)) && !secretKindOf(name, true);

/** A name that says nothing by itself. A label beside the field, or the name above it, says what it holds. */
export const isValueName = (name: string): boolean =>
  /^(field[_ -]?)?(v|val|values?|content|data|text|input)$/i.test(name);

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
