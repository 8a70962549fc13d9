// Finds a secret that follows its name: `?password=PW`, `"password": "PW"`, `Password: PW` or `<password>PW`.
import { isPasswordName, mayBeAPassword, secretKindOf } from "@threat-intel/profiling";
import { FINGERPRINT_PATTERN } from "./fingerprint.ts";
import { capturedSpan, decoded, REST_OF_LINE, REST_OF_WORD, scan, spanFrom, textBefore } from "./scan.ts";
import type { SecretClass, Span } from "./spans.ts";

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

/** `isCertain`: whatever follows the name is a secret. `isProse`: the text is a flaw's name or description. */
function afterName(match: RegExpExecArray, isCertain: boolean, isProse: boolean): Span | undefined {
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
  const isHostAndPort = !isCertain && index === 0 && ONLY_A_HOST_AND_PORT.test(text);
  if (isHostOrPath || isHostAndPort) return undefined;
  const startsALine = /(^|\n)[ \t]*$/.test(before);
  const span = spanFrom(text, start, startsALine ? REST_OF_LINE : REST_OF_WORD);
  if (isCertain || closingQuote || (startsALine && !isProse)) return span;
  // Ordinary words are prose, as in "Exposed token: GitHub".
  return text
    .slice(start, Math.min(span.end, start + 80))
    .split(" ", 2)
    .some(mayBeAPassword)
    ? span
    : undefined;
}

function classOfName(name: string, isLeak: boolean): SecretClass | undefined {
  const kind = secretKindOf(name, isLeak);
  if (kind === "cardSecret") return "card";
  return kind && (isPasswordName(name) ? "password" : "other");
}

export function namedSecretFinder(isLeak: boolean): (text: string, isProse: boolean) => Span[] {
  const classes = new Map<string, SecretClass | undefined>();

  function namedSecret(match: RegExpExecArray, isProse: boolean): Span | undefined {
    // In `%3Fpassword`, the escape is no part of the name.
    const name = match.groups?.name?.slice(match.input[match.index - 1] === "%" ? 2 : 0) ?? "";
    if (classes.size > MAX_REMEMBERED) classes.clear();
    if (!classes.has(name)) classes.set(name, classOfName(name, isLeak));
    const found = classes.get(name);
    const span = found && afterName(match, isLeak || found === "card", isProse);
    return span && { ...span, class: found };
  }

  return (text, isProse) => [
    ...scan(text, NAME_AND_SEPARATOR, (match) => namedSecret(match, isProse)),
    ...scan(text, SECURITY_CODE, (match) => ({ ...capturedSpan(match), class: "card" })),
  ];
}
