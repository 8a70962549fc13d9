// A file that is not Unicode does not say what its encoding is, so its letters may have been misread.

import { isAscii, quoted } from "../text.ts";
import { readableValue } from "../values.ts";
import { type FileEntry, refuseBadRows } from "./rows.ts";

const ADVICE = 'pass --encoding NAME, such as --encoding windows-1251, or save the file as "CSV UTF-8"';

/** Western words have few accents. A word of another alphabet, read as Western, has little else. */
function isMostlyNotAscii(text: string): boolean {
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.filter(isAscii).length < letters.length / 2;
}

/** Refuses the values that are probably misread, and returns a warning about the others. */
export function checkGuessedEncoding(label: string, encoding: string, entries: FileEntry[]): string {
  const affected = entries
    .flatMap(({ line, kind, value, group }) =>
      [readableValue(kind, value), group].map((text) => ({ line, text })),
    )
    .filter(({ text }) => !isAscii(text));
  const badRows = affected
    .filter(({ text }) => isMostlyNotAscii(text))
    .map(({ line, text }) => ({
      line,
      problem: `${quoted(text)} is probably misread: the file is not Unicode, and was read as ${encoding}. To name its encoding, ${ADVICE}`,
    }));
  refuseBadRows(label, badRows);
  const [first] = affected;
  const example = first ? `, so line ${first.line} has ${quoted(first.text)}` : "";
  return `${label} is not Unicode, and was read as ${encoding}${example}. If that is wrong, ${ADVICE}.`;
}
