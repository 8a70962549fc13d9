// Finds a table's header among its first rows.
import { CannotRunError } from "../../errors.ts";
import { type Headings, hasKindColumn, headingsOf, wordOf } from "./headings.ts";
import type { TableOptions, TableRow } from "./table.ts";

const ROLES = ["kind", "value", "group"] as const;

interface Candidate extends Headings {
  row: TableRow;
}

/** How well a row would do as the header of a table whose columns each hold one kind. 0 if it cannot be one. */
function rankWithoutKindColumn({ all, value, group, ofOneKind }: Headings, options: TableOptions): number {
  const valueColumns = ofOneKind.length + (options.kind ? value.length : 0);
  if (valueColumns === 0) return 0;
  // A title that only says "Domains" loses to the header below it.
  return valueColumns + group.length + (all.length > 1 ? 0.5 : 0);
}

/** In a file whose header is missing or unknown, a row such as "domain,example.org" must not pass for one. */
function isInKindColumn({ row, ofOneKind }: Candidate, candidates: Candidate[]): boolean {
  const others = candidates.filter((other) => other.all.length > 1 && other.row.line !== row.line);
  const isFirst = others.every((other) => other.row.line > row.line);
  if (isFirst && ofOneKind.length > 1) return false;
  const placesOfKinds = others.flatMap((other) => other.ofOneKind.map(({ index }) => index));
  // The first row may be the unknown header, which names no kind.
  const majority = Math.floor((isFirst ? others.length : others.length - 1) / 2) + 1;
  return ofOneKind.some(({ index }) => placesOfKinds.filter((place) => place === index).length >= majority);
}

/** The headings kind, value and group win over a cover note such as "Name,Type,List", but never skip an entry. */
function isOwnHeader({ row, all }: Candidate, candidates: Candidate[]): boolean {
  const words = all.map(({ heading }) => wordOf(heading));
  const isEntryAbove = (other: Candidate): boolean =>
    other.row.line < row.line && other.all.length >= ROLES.length && other.ofOneKind.length > 0;
  return ROLES.every((role) => words.includes(role)) && !candidates.some(isEntryAbove);
}

/** The row that is most like a header. Of equals, the first. */
export function findHeader<Row extends TableRow>(rows: Row[], options: TableOptions): Row | undefined {
  const candidates = rows.map((row) => ({ row, ...headingsOf(row, options.kinds) }));
  const withKindColumn = candidates.filter(hasKindColumn);
  const header =
    withKindColumn.find((candidate) => isOwnHeader(candidate, candidates)) ??
    withKindColumn.find(({ group }) => group.length > 0) ??
    withKindColumn[0];
  if (header) return header.row;

  const rank = (candidate: Headings): number => rankWithoutKindColumn(candidate, options);
  const [best] = candidates.filter((candidate) => rank(candidate) > 0).toSorted((a, b) => rank(b) - rank(a));
  return best && !isInKindColumn(best, candidates) ? best.row : undefined;
}

export function noHeaderError(label: string, rows: TableRow[], { kinds }: TableOptions): CannotRunError {
  const missingByRow = rows.map((row) => {
    const headings = headingsOf(row, kinds);
    return ROLES.filter((role) => headings[role].length === 0);
  });
  const [missing = ROLES] = missingByRow.toSorted((a, b) => a.length - b.length);
  return new CannotRunError(
    `${label} has no header with the columns kind, value and group (missing: ${missing.join(", ")}), ` +
      "or with a column for each kind, such as Domains. Add one. For a list of one kind, pass --kind KIND.",
  );
}
