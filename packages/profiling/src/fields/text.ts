// Says how much of a text is understood. It knows what harmless text looks like, and not how passwords are
// written, so a way to write one that nobody has thought of fails closed.
import { isPasswordName, secretKindOf } from "../names/secrets.ts";

/**
 * - `known`: only values of a known form, such as URLs, addresses, dates and paths.
 * - `plain`: one word, or a phrase of ordinary words.
 * - `suspect`: a phrase in which some word could be a password.
 * - `raw`: a log, a dump, or a line with separators.
 */
export type TextKind = "known" | "plain" | "suspect" | "raw";

const MAX_LENGTH = 2000;

const HOST = String.raw`(?:[\p{L}\d_-]{1,63}\.){1,12}(?:xn--[a-z\d-]+|\p{L}{2,24})`;
const IPV4 = String.raw`\d{1,3}(?:\.\d{1,3}){3}`;
const PORT = String.raw`:\d{1,5}(?![\p{L}\d])`;
const EMAIL = String.raw`(?:mailto:|<)?[\p{L}\d_.+'*-]{1,64}@${HOST}>?`;
const USER_OF_URL = String.raw`[^\s/:]{0,256}(?::redacted)?@`;
const PATH_OF_URL = String.raw`(?:/(?:[^\s?#:;,|"<>]|(?<=\d\d):(?=\d\d\b))*)?(?:;\w+=redacted)?(?:[?#][^\s|"<>]*)?`;
const URL = String.raw`(?:[a-z][a-z\d+.-]{1,20}:)?//(?:${USER_OF_URL})?(?:\[[\da-f:]+\]|[\p{L}\d_.-]*)(?:${PORT})?${PATH_OF_URL}`;
const SITE = `(?:${HOST}|${IPV4}|localhost)(?:${PORT}|(?=/))${PATH_OF_URL}`;
const TIME = String.raw`\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AP]M)?(?: ?(?:Z|UTC|GMT))?(?: ?[+-]\d\d:?\d\d)?`;
const DATE = String.raw`\d{1,4}[-/.](?:\d\d?|[a-z]{3})[-/.]\d{2,4}(?:[T :]${TIME})?`;
const IPV6_OR_MAC = String.raw`(?=[\da-f:]*::|(?:[\da-f]+:){5})[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}`;
const IN_A_FILE_NAME = String.raw`[^\p{Cc}\\/:;|=<>"]`;
const FILE_TYPE =
  "exe|dll|scr|msi|bat|lnk|js|apk|dmg|txt|log|csv|json|xml|sql|db|zip|rar|7z|gz|pdf|docx?|xlsx?";
const FILE = String.raw`${IN_A_FILE_NAME}{1,200}\.(?:${FILE_TYPE})`;
const FOLDERS = String.raw`(?:${IN_A_FILE_NAME}{1,100}[\\/]{1,2})*`;
const ROOT = String.raw`(?:[a-z]:|~|%\w+%)?[\\/]{1,2}`;
const PATH = String.raw`^(?:(?:${ROOT})?${FOLDERS}${FILE}|${ROOT}${FOLDERS}[\p{L}\d_.~-]*(?: [\p{L}\d]{1,7})?)$`;
const BROWSER = String.raw`Mozilla/\d\.\d \([\w ;:.,/-]+\)(?: [a-z]+/[\d.]+| \(KHTML, like Gecko\)| Mobile)*`;
const VALUES = [URL, EMAIL, SITE, DATE, TIME, IPV4, IPV6_OR_MAC, PATH, BROWSER];
const KNOWN_VALUE = new RegExp(String.raw`(?<![\p{L}\d])(?:${VALUES.join("|")})(?![\p{L}\d])`, "giu");
/** Takes the place of each. */
const VALUE = "\ufffc";

/** A secret that was found has explained its separator, and in a login's line the user too. */
const USER = String.raw`[\p{L}._\\-]+\d{0,4}|\+?\d+|${VALUE}`;
const FOUND_SECRET = new RegExp(
  String.raw`(?:^(${VALUE}|${HOST})[:| ](?:${USER}))? ?[:;|=,\t] ?redacted\b`,
  "gu",
);
const ONLY_VALUES = new RegExp(String.raw`^(?:${VALUE}|redacted|[\s,;|])*$`);
const ONLY_A_HOST = new RegExp(String.raw`^\*?\.?${HOST}$`, "u");
const LINE_OF_A_CARD = /^[^@]*\d\*\*[\d*\s%._/-]{0,16}\d{3}[^@]*$/;

/** A line break, markup, a command's flag, or a separator with no space after it. */
const STRUCTURE = /[\0\t\n\v\f\r\p{Zl}\p{Zp}]|.[:;|=：][^\s=]|%(3[ABD]|7C|0[9A])|<\/?\w|[{[]["']|(^| )--\w/iu;
/** One word that is really several: it has a separator, or changes script. */
const JOINED = /[:;|>：]|.[~\p{Sm}\p{So}](?<![+=®™\ufffc]).|--|@\ufffc|\ufffc@|\p{Lo}[\da-z]{6}/iu;
const PUNCTUATION = /[:;|=>"：]|--|\D,\S|,[^\s\d]|(^| )-[a-z]|[^\p{L}\p{M}\p{N}\p{Zs} -~®™©°’–—\ufffc]/iu;
const BETWEEN_WORDS = /[\s/,;|()[\]]+/;
const ACCOUNT_AND_WORD = new RegExp(String.raw`\w@${HOST}[^\p{L}\d.]+(?!redacted$)[\p{L}\d][^\s@)]*$`, "u");
const SITE_AND_TWO_WORDS = /^\w+:\/\/\S+ [^\s(]+ (?!redacted$)\S+$/;

const LETTERS = /^@?[\p{L}\p{M}_.'’®™&:-]*$/u;
const RANDOM_CASE = /(\p{Ll}\p{Lu}.*){3}/u;
const HEX_ID = /^\{?(?=.*[a-f])[\da-f-]{16,}\}?$/i;
/** Such as `i7-9750H`, `2.60GHz`, `1920x1080` and `64-bit`. */
const MEASURE = /^(?!\d+$)([#+]?([a-z]?\d+([a-z]{1,3}\d*)?|[a-z]{1,3})([-_.+:]|$))+$/i;
export const MACHINE_NAME =
  /^(desktop|laptop|win|pc|ws|wks|srv|server|vm)-[a-z\d-]+$|^[\w-]+-(pc|laptop|desktop)$|^[\w’' -]*\b(macbook|imac)\b[\w .-]*$/i;

/** Whether a word is more than letters, a measure, an id, or the name of a host or a machine. */
export const mayBeAPassword = (word: string): boolean =>
  word.length >= 6 &&
  (LETTERS.test(word)
    ? RANDOM_CASE.test(word)
    : ![HEX_ID, MEASURE, MACHINE_NAME, ONLY_A_HOST].some((form) => form.test(word)));

export const wordsIn = (text: string): string[] => text.split(BETWEEN_WORDS).filter(Boolean);

/** As in "the password is sunshine", and not in "Password Manager". */
function announcesPassword(words: string[]): boolean {
  const at = words.findLastIndex((word) => isPasswordName(word) && !/ds$/i.test(word));
  const rest = words.slice(at + 1);
  if (at < 0 || rest.length === 0 || rest.includes("redacted")) return false;
  return secretKindOf(`${words[at]} ${rest[0]}`, true) !== undefined;
}

/** In `text`, the word `redacted` stands where a secret has been taken out. */
export function classifyText(text: string): TextKind {
  if (text.length > MAX_LENGTH) return "raw";
  const line = LINE_OF_A_CARD.test(text) ? text.replace(/[\d*]*\*[\d*]*|%20|[|:;=\t]/g, " ") : text;
  const rest = line.replace(KNOWN_VALUE, VALUE).replace(FOUND_SECRET, "$1 redacted");
  if (ONLY_VALUES.test(rest) || ONLY_A_HOST.test(rest)) return "known";
  if (STRUCTURE.test(rest)) return "raw";
  if (ACCOUNT_AND_WORD.test(text) || SITE_AND_TWO_WORDS.test(text)) return "suspect";
  const words = wordsIn(rest);
  if (words.length < 2) return JOINED.test(rest) ? "suspect" : "plain";
  const hasOddWord = /\p{L}/u.test(text) && words.some(mayBeAPassword);
  return hasOddWord || PUNCTUATION.test(rest) || announcesPassword(words) ? "suspect" : "plain";
}
