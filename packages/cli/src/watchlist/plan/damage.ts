// Finds values that an editor or a spreadsheet has damaged, before they take the place of the real entries.
import { fold } from "@threat-intel/text/fold";
import type { Group } from "../account.ts";
import type { BadRow } from "../file/rows.ts";
import { quoted } from "../text.ts";
import { keyOf, readableValue } from "../values.ts";
import { type DamagedCopy, garbledProblem, misreadCopies, simplifiedCopies } from "./damaged-copies.ts";
import type { DesiredEntry, ExistingEntry, Plan } from "./plan.ts";

const ENCODING_ADVICE =
  'Correct it, and save the file as .xlsx or "CSV UTF-8", or name its encoding with --encoding. For a file that Excel opens correctly, use watchlist list --format xlsx';
const IF_MEANT = "If the change is meant, sync once without --prune first";

/** What is wrong with each damaged copy of these entries, by its kind and key. */
function problemsByCopy(
  originals: ExistingEntry[],
  copiesOf: (text: string) => Iterable<DamagedCopy>,
): Map<string, string> {
  const problems = new Map<string, string>();
  for (const { kind, value } of originals) {
    const original = readableValue(kind, value);
    const originalKey = keyOf(kind, value);
    for (const { text, cause } of copiesOf(original)) {
      const key = text === original ? originalKey : keyOf(kind, text);
      if (key === originalKey || problems.has(`${kind} ${key}`)) continue;
      problems.set(`${kind} ${key}`, `is a damaged copy of ${quoted(original)} (${cause})`);
    }
  }
  return problems;
}

function damagedValues({ creates, unlisted, prune }: Plan): BadRow[] {
  const mayBeMisread = creates.some(({ value }) => /[^\0-\x7f]|\?|xn--/.test(value));
  const misread = problemsByCopy(mayBeMisread ? unlisted : [], misreadCopies);
  const simplified = problemsByCopy(prune && creates.length > 0 ? unlisted : [], simplifiedCopies);
  return creates.flatMap(({ line, kind, value }) => {
    const key = `${kind} ${keyOf(kind, value)}`;
    const shown = readableValue(kind, value);
    const encodingProblem = misread.get(key) ?? garbledProblem(shown);
    if (encodingProblem) return { line, problem: `${quoted(shown)} ${encodingProblem}. ${ENCODING_ADVICE}` };
    return simplified.has(key)
      ? { line, problem: `${quoted(shown)} ${simplified.get(key)}. ${IF_MEANT}` }
      : [];
  });
}

function damagedGroups(wanted: DesiredEntry[], groups: Group[]): BadRow[] {
  const suspects = wanted.filter(({ group }) => group.id === undefined && /[^\0-\x7f]|\?/.test(group.name));
  const problems = new Map<string, string>();
  for (const { name } of suspects.length > 0 ? groups : []) {
    for (const { text, cause } of misreadCopies(name)) {
      if (!problems.has(fold(text)))
        problems.set(fold(text), `is a damaged copy of ${quoted(name)} (${cause})`);
    }
  }
  return suspects.flatMap(({ line, group: { name } }) => {
    const problem = problems.get(fold(name)) ?? garbledProblem(name);
    return problem ? { line, problem: `the group ${quoted(name)} ${problem}. ${ENCODING_ADVICE}` } : [];
  });
}

/** The rows that the plan must not act on. */
export function findDamage(plan: Plan, groups: Group[]): BadRow[] {
  const written = [...plan.creates, ...plan.moves.map(({ to }) => to)];
  const invalid = written.flatMap(({ line, invalidReason }) =>
    invalidReason ? { line, problem: invalidReason } : [],
  );
  return [...invalid, ...damagedValues(plan), ...damagedGroups(written, groups)];
}
