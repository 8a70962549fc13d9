// Finds a secret that follows its name: `?password=PW`, `"password": "PW"`, `Password: PW`, `<password>PW`
// or `--password PW`.
import { type SecretKind, secretKindOf } from "@threat-intel/profiling";
import { FINGERPRINT_PATTERN } from "./fingerprint.ts";
import { capturedSpan, decoded, REST_OF_LINE, REST_OF_WORD, scan, spanFrom, textBefore } from "./scan.ts";
import type { Span } from "./spans.ts";

/** In JSON that is itself inside JSON, a quote is escaped. */
const QUOTE = String.raw`\\?["']`;
const BLANKS = String.raw`[ \t]{0,16}`;
const NAME = String.raw`(?<![\w-])-{0,2}(?<name>\w[\w-]{1,100})(?:\]|%5D)?(?<closingQuote>${QUOTE})?`;
/** As in `name="password" value="PW"`, and `{"name": "password", "value": "PW"}`. */
const VALUE_LABEL = `(?<=["']),?${BLANKS}(?:${QUOTE})?value(?:${QUOTE})?`;
const NAME_AND_SEPARATOR = new RegExp(
  String.raw`${NAME}(?:${VALUE_LABEL})?${BLANKS}(?<separator>=>(?= )|[=:>]|%3D)${BLANKS}(?<openingQuote>${QUOTE})?(?=\S)`,
  "gi",
);
/** On a command line. A flag that another follows has no value. */
const FLAG_AND_SPACE = new RegExp(
  String.raw`(?<![\w-])--(?<name>\w[\w-]{1,100})[ \t]{1,16}(?:(?<openingQuote>${QUOTE})|(?!--))(?=\S)`,
  "g",
);
/** Only a card's code is plain enough to follow its name with any separator, or just a space. */
const SECURITY_CODE = /\b(?:cv[vc]2?|security code)[ :=#-]{1,3}(\d{3,4})\b/dgi;

const REST_OF_PARAMETER = /[^\s&]*/y;
const REST_OF_ESCAPED_PARAMETER = /[^\s&]*?(?=%26|[\s&]|$)/y;
const REST_OF_ELEMENT = /(?:<!\[CDATA\[.*?(?:\]\]>|$))?[^<]*/my;
const REST_OF_QUOTE: Record<string, RegExp> = {
  '"': /.*?(?=(?<!\\)"|$)/my,
  "'": /[^'\r\n]*/y,
  '\\"': /.*?(?=(?<!\\)\\"|$)/my,
};
/** The value of an `Authorization` header has two words, until it is redacted. */
const SCHEME_AND_TOKEN = new RegExp(String.raw`(?:Bearer|Basic) [^\s"']+|${FINGERPRINT_PATTERN}`, "y");
const ONLY_A_HOST_AND_PORT = /^[\w-]+:\d{1,5}$/;

const MAX_REMEMBERED = 10_000;

function afterName(match: RegExpExecArray, kind: SecretKind, isLeak: boolean): Span | undefined {
  const { input: text, index } = match;
  const { closingQuote, openingQuote = "" } = match.groups ?? {};
  const separator = match.groups?.separator?.toUpperCase();
  const whole = match[0];
  const start = index + whole.length;
  const inQuotes = REST_OF_QUOTE[openingQuote];
  if (inQuotes) return spanFrom(text, start, inQuotes);
  const token = spanFrom(text, start, SCHEME_AND_TOKEN);
  if (token.end > start && /authorization/i.test(whole)) return token;
  if (separator === "=") return decoded(text, spanFrom(text, start, REST_OF_PARAMETER));
  if (separator === "%3D") return decoded(text, spanFrom(text, start, REST_OF_ESCAPED_PARAMETER));
  const before = textBefore(text, index);
  if (separator === ">") return before.endsWith("<") ? spanFrom(text, start, REST_OF_ELEMENT) : undefined;
  const isHostOrPath = /[./@]$/.test(before) && whole.endsWith(":");
  const isHostAndPort = !isLeak && kind !== "cardSecret" && index === 0 && ONLY_A_HOST_AND_PORT.test(text);
  if (isHostOrPath || isHostAndPort) return undefined;
  if (/(^|\n)[ \t]*$/.test(before)) return spanFrom(text, start, REST_OF_LINE);
  // Elsewhere this is prose, as in "Exposed token: GitHub".
  return isLeak || closingQuote || kind === "cardSecret" ? spanFrom(text, start, REST_OF_WORD) : undefined;
}

export function namedSecretFinder(isLeak: boolean): (text: string) => Span[] {
  const kinds = new Map<string, SecretKind | undefined>();

  function kindOf(name: string): SecretKind | undefined {
    if (kinds.size > MAX_REMEMBERED) kinds.clear();
    if (!kinds.has(name)) kinds.set(name, secretKindOf(name, isLeak));
    return kinds.get(name);
  }

  function namedSecret(match: RegExpExecArray): Span | undefined {
    const name = match.groups?.name ?? "";
    // In `%3Fpassword`, the escape is no part of the name.
    const kind = kindOf(match.input[match.index - 1] === "%" ? name.slice(2) : name);
    const span = kind && afterName(match, kind, isLeak);
    return span && { ...span, isCardSecret: kind === "cardSecret" };
  }

  function flagValue({ 0: whole, input: text, index, groups = {} }: RegExpExecArray): Span | undefined {
    const kind = kindOf(groups.name ?? "");
    const rest = REST_OF_QUOTE[groups.openingQuote ?? ""] ?? REST_OF_WORD;
    return kind && { ...spanFrom(text, index + whole.length, rest), isCardSecret: kind === "cardSecret" };
  }

  return (text) => [
    // Elsewhere this is advice, as in "Use the --token option".
    ...(isLeak ? scan(text, FLAG_AND_SPACE, flagValue) : []),
    ...scan(text, NAME_AND_SEPARATOR, namedSecret),
    ...scan(text, SECURITY_CODE, (match) => ({ ...capturedSpan(match), isCardSecret: true })),
  ];
}
