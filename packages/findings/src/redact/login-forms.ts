// Finds a password that follows its user, in a URL or in a line of a leak.
import { capturedSpan, decoded, REST_OF_LINE, REST_OF_WORD, scan, spanFrom, textBefore } from "./scan.ts";
import type { Span } from "./spans.ts";

/** The password may hold `@` and `/` unescaped, and the user may be an address. A number before a path is a port. */
const URL_PASSWORD = /\/\\?\/[^\s/?#:[]{0,256}:(?:([^\s/?#]{1,256})@|(?!\d{1,5}[\\/?#])([^\s@]{1,256})@)/dg;

/** In `https://site.example:bob@example.com:PW`, what looks like a URL's password is the user. */
const SITE_AND_ADDRESS =
  /\/\/[\w-]{1,63}\.[\w.-]{1,253}:[^\s:@]{1,64}@[\w-]{1,63}\.[\w.-]{1,253}:(?!\d{1,5}\b)/y;

/** The same, in a URL that is the value of another's parameter. */
const ESCAPED_URL_PASSWORD = /%3A%2F%2F[\w.-]{0,256}%3A((?:(?!%2F)[^\s&]){1,256})%40/dgi;

/** `bob:PW@host`, with no scheme. */
const BARE_URL_PASSWORD =
  /(?<!\S)(?!redacted:|mailto:|sips?:|xmpp:|smtp:)[\w-]{1,64}:([^\s:/]{4,256})@[\w.-]{1,253}(?::\d{1,5}(?:\/|$)|\/)/dgim;

/** A whole line of a leak: `bob@example.com|PW` or `https://site/login:bob:PW`. An hour is no user. */
const SITE_START = String.raw`[a-z]{2,12}://|[\w-]{1,63}\.(?=[a-z])|(?:\d{1,3}\.){3}`;
const SITE = String.raw`(?:android://[^\s:]{1,512}|(?:${SITE_START})[^\s:|@[]{1,512})(?::\d{1,5}(?:/[^\s:|@]{0,512})?)?`;
const ADDRESS = String.raw`[\p{L}\d_.+-]{1,64}@[\p{L}\d.-]{1,253}\.\p{L}{2,24}`;
const USER = String.raw`(?!redacted:|\d\d?:)[^\s:|/@]{1,128}(?<!redacted)|(?<!:)${ADDRESS}`;
const SITE_AND_USER = `${SITE}(?<!redacted)[:| ](?:${USER})[:|](?!//| )`;
const ADDRESS_ALONE = String.raw`${ADDRESS}(?:[;|,\t]| [:|] )(?=\S+$)(?!${ADDRESS}(?:[;|,]|$))`;
const LINE_OF_A_LEAK = new RegExp(`^(?:${SITE_AND_USER}|${ADDRESS_ALONE})(.+)`, "dgimu");

const ADDRESS_AND_COLON = /(?<=[\p{L}\d_.+-])(?:@|%40)[\p{L}\d.-]{1,253}\.\p{L}[\p{L}\d-]{1,23}:(?=\S)/gu;
const STARTS_A_LINE = /(^|\n)\S*$/;

/** After `user@host:` may also come a port, a repository, or the password of a URL, which has its own form. */
function isPasswordAfterColon(before: string, after: string, isLeak: boolean): boolean {
  const isInUrl = /:\/\/[^\s/]*$/.test(before) || (/:\S*$/.test(before) && /^\d+\//.test(after));
  const isPort = /^\d{1,5}([\s/?#,)"']|$)/.test(after) && (isInUrl || !isLeak);
  const isGitRemote = /(^|[\s/])git$/.test(before) && /^[\w.~-]+(\/|\.git\b)/.test(after);
  const isUserOfUrl = /:\/\/[^\s/:]*$/.test(before) && after.includes("@");
  return !(isPort || isGitRemote || isUserOfUrl);
}

/** `bob@example.com:PW`, anywhere in a text. */
function afterAddress({ 0: whole, input: text, index }: RegExpExecArray, isLeak: boolean): Span | undefined {
  const start = index + whole.length;
  const before = textBefore(text, index);
  if (!isPasswordAfterColon(before, text.slice(start, start + 80), isLeak)) return undefined;
  return spanFrom(text, start, STARTS_A_LINE.test(before) ? REST_OF_LINE : REST_OF_WORD);
}

const inUrl = (match: RegExpExecArray): Span => decoded(match.input, capturedSpan(match));

function urlPassword(match: RegExpExecArray): Span | undefined {
  SITE_AND_ADDRESS.lastIndex = match.index;
  return SITE_AND_ADDRESS.test(match.input) ? undefined : inUrl(match);
}

export function findLogins(text: string, isLeak: boolean): Span[] {
  return [
    ...scan(text, URL_PASSWORD, urlPassword),
    ...scan(text, ESCAPED_URL_PASSWORD, inUrl),
    ...scan(text, BARE_URL_PASSWORD, inUrl),
    ...scan(text, ADDRESS_AND_COLON, (match) => afterAddress(match, isLeak)),
    ...(isLeak ? scan(text, LINE_OF_A_LEAK, capturedSpan) : []),
  ].map((span) => ({ ...span, class: "password" }));
}
