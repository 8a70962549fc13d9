// Finds a record's secrets where its other text repeats them, in time that is linear however many there are.
import { capturedSpan, REST_OF_WORD, spanFrom } from "./scan.ts";
import type { Secret, Span } from "./spans.ts";

/** A shorter secret would be found in ordinary words. */
export const MIN_REPEAT_LENGTH = 6;

/** A long secret is recognised by its start, which bounds the work at each place in the text. */
const HEAD_LENGTH = 64;
const FEW_SECRETS = 8;

const HOST_OF_URL = String.raw`://(?:[^\s/?#]{0,512}@)?([\w.-]+)|^([\w-]{1,63}\.[\w.-]{1,253})(?=/|:\d)`;
/** Not after a colon or a slash, where it may be the end of `bob:PW@db.example.com`. */
const ADDRESS = String.raw`(?<![^\s<("',;=])([\w.+-]{1,64}@[\w.-]{1,253}\.[a-z]{2,24})\b`;
const HOST_OR_ADDRESS = new RegExp(`${HOST_OF_URL}|${ADDRESS}`, "dgi");
const SIGN_OF_ESCAPING = /[%+\\]/;
const NEVER_ESCAPED = /^[\w.-]*$/;
const HALF_A_PAIR = /\p{Surrogate}/u;

interface Spelling extends Secret {
  text: string;
}

/** As it would stand in JSON, in a URL and in a form. */
function escapedSpellings(secret: string): string[] {
  const inJson = JSON.stringify(secret).slice(1, -1);
  if (HALF_A_PAIR.test(secret)) return [inJson];
  return [inJson, encodeURIComponent(secret), String(new URLSearchParams({ "": secret })).slice(1)];
}

function spellingsOf(found: Secret, mayBeEscaped: boolean): Spelling[] {
  const { secret } = found;
  return [secret, secret.trim(), ...(mayBeEscaped ? escapedSpellings(secret) : [])]
    .filter(({ length }) => length >= MIN_REPEAT_LENGTH)
    .map((text) => ({ ...found, text }));
}

/** Where the text goes on differently from a long secret, the rest of that word is taken too. */
function spanOf(text: string, start: number, spelling: Spelling): Span {
  let end = start;
  while (end < text.length && text[end] === spelling.text[end - start]) end++;
  if (end - start === spelling.text.length) return { ...spelling, start, end };
  return { start, end: spanFrom(text, end, REST_OF_WORD).end, class: spelling.class };
}

/** A cookie whose value is `example` is not repeated by `https://example.com`, or by `bob@example.com`. */
function outsideHostsAndAccounts(text: string, spans: Span[]): Span[] {
  if (spans.length === 0) return spans;
  const names = [...text.matchAll(HOST_OR_ADDRESS)].map(capturedSpan);
  let next = 0;
  return spans.filter(({ start, end, class: found }) => {
    if (found === "password") return true;
    while ((names[next]?.end ?? end) < end) next++;
    // A secret with an `@` in it may itself look like an address.
    return start < (names[next]?.start ?? end) || text.slice(start, end).includes("@");
  });
}

/** Most records have few secrets and repeat none. A plain search shows that before an index could be built. */
export function mayRepeat(secrets: Secret[], texts: string[]): boolean {
  if (secrets.length > FEW_SECRETS) return true;
  return secrets.some(({ secret }) => {
    const start = secret.trim().slice(0, MIN_REPEAT_LENGTH);
    const mayBeEscaped = !NEVER_ESCAPED.test(start);
    return texts.some((text) => text.includes(start) || (mayBeEscaped && SIGN_OF_ESCAPING.test(text)));
  });
}

/** Taking `example` out of `bob@example.com` would lose the account, and show what the password is. */
function partsOfAddresses(texts: string[]): Set<string> {
  const addresses = texts.flatMap((text) => [...text.matchAll(new RegExp(ADDRESS, "gi"))]);
  return new Set(
    addresses.flatMap(([address]) => {
      const [name = "", domain = ""] = address.toLowerCase().split("@");
      return [name, domain, ...domain.split(".")];
    }),
  );
}

/** `texts` are all that will be searched. */
export function repeatFinder(secrets: Secret[], texts: string[]): (text: string) => Span[] {
  const addressParts = partsOfAddresses(texts);
  const mayBeEscaped = texts.some((text) => SIGN_OF_ESCAPING.test(text));
  const byHead = new Map<string, Spelling>();
  const headLengths = new Map<string, Set<number>>();
  const firstCharacters = new Set<string | undefined>();
  for (const spelling of secrets.flatMap((secret) => spellingsOf(secret, mayBeEscaped))) {
    const head = spelling.text.slice(0, HEAD_LENGTH);
    const start = head.slice(0, MIN_REPEAT_LENGTH);
    if (spelling.class === "password" && addressParts.has(spelling.secret.toLowerCase()))
      spelling.class = "other";
    if (byHead.get(head)?.class !== "password") byHead.set(head, spelling);
    headLengths.set(start, (headLengths.get(start) ?? new Set<number>()).add(head.length));
    firstCharacters.add(head[0]);
  }

  function longestAt(text: string, index: number): Spelling | undefined {
    let longest: Spelling | undefined;
    for (const length of headLengths.get(text.slice(index, index + MIN_REPEAT_LENGTH)) ?? []) {
      const spelling = byHead.get(text.slice(index, index + length));
      if (spelling && spelling.text.length > (longest?.text.length ?? 0)) longest = spelling;
    }
    return longest;
  }

  return (text) => {
    const spans: Span[] = [];
    for (let index = 0; index <= text.length - MIN_REPEAT_LENGTH; index++) {
      const spelling = firstCharacters.has(text[index]) && longestAt(text, index);
      if (!spelling) continue;
      const span = spanOf(text, index, spelling);
      spans.push(span);
      // The last few characters are looked at again: another secret may overlap this one.
      index = Math.max(index, span.end - HEAD_LENGTH / 2);
    }
    return outsideHostsAndAccounts(text, spans);
  };
}
