import type { Fingerprint } from "../redact/fingerprint.ts";

const NO_PASSWORD = [" ", ..."- ? n/a null none unknown empty hidden masked redacted not_saved".split(" ")];

const inEachCase = (word: string): string[] => [
  word,
  word.toUpperCase(),
  word.charAt(0).toUpperCase() + word.slice(1),
];

/** What a server may send for a password that it does not know, or will not show. */
const PLACEHOLDERS = [
  ...NO_PASSWORD.flatMap(inEachCase).flatMap((text) => [text, `[${text}]`, `<${text}>`, `(${text})`]),
  ...["*", "•"].flatMap((mask) => Array.from({ length: 32 }, (_, length) => mask.repeat(length + 1))),
];

export function placeholderMatcher(fingerprint: Fingerprint): (password: string | undefined) => boolean {
  // Most runs never ask, so they do not pay for the fingerprints.
  let placeholders: Set<string | undefined> | undefined;
  return (password) => {
    placeholders ??= new Set([...PLACEHOLDERS, ...PLACEHOLDERS.map(fingerprint)]);
    return placeholders.has(password);
  };
}
