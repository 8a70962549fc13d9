// Parses JSON that people edit by hand. An error gives the place, and never quotes the text, which may be secret.
import { parse } from "@humanwhocodes/momoa";
import { InputError } from "./errors.ts";

/** Common slips, by the text at the place of the error. */
const SLIPS: [found: RegExp, remedy: string][] = [
  [/^(\/[/*]|#)/, "Remove the comment."],
  [/^,?\s*[}\]]/, "Look for a comma before the closing bracket, or a missing value."],
  [/^['“”‘’]/, 'Use straight double quotes (").'],
  [/^\u00a0/, "Replace the no-break spaces with plain ones."],
  [/^`/, "Remove the lines that start with ```."],
  [/^</, "It looks like HTML or XML. Check that it is the right file."],
  [/^.?\s*$/s, "The file may be cut short."],
];

/** The search for the place takes twenty times the text's size in memory. */
const MAX_SEARCHED_LENGTH = 2 ** 25;

/** `JSON.parse` does not always say where the mistake is, so a slower parser finds it. */
function findMistake(text: string): { line: number; column: number; offset: number } | undefined {
  try {
    parse(text);
    return undefined;
  } catch (error) {
    const { line, column, offset } = error as { line?: number; column: number; offset: number };
    return line === undefined ? undefined : { line, column, offset };
  }
}

export function parseJson(text: string, label: string): unknown {
  if (text.trim() === "") throw new InputError(`${label} is empty. It must hold JSON.`);
  try {
    return JSON.parse(text);
  } catch {
    if (text.length > MAX_SEARCHED_LENGTH)
      throw new InputError(`${label} is not valid JSON. It may be cut short.`);
    const mistake = findMistake(text);
    const place = mistake ? ` at line ${mistake.line}, column ${mistake.column}` : "";
    const slip = mistake && SLIPS.find(([found]) => found.test(text.slice(mistake.offset)));
    const remedy = slip?.[1] ?? "Check the commas, quotes and brackets.";
    throw new InputError(`${label} is not valid JSON${place}. ${remedy}`);
  }
}
