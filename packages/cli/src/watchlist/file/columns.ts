// Says what each column of a header holds. It refuses a header that could be read in two ways.
import { CannotRunError } from "../../errors.ts";
import { quoted } from "../text.ts";
import { type Headings, hasKindColumn, headingsOf } from "./headings.ts";
import type { Columns, TableColumn, TableOptions, TableRow } from "./table.ts";

/** Beside Kind and Value, a column such as Domain is only a note. Anywhere else it could be the value too. */
function possibleValueColumns(headings: Headings): TableColumn[] {
  const { value, ofOneKind, isValueVague } = headings;
  const isSettled = value.length === 0 || (hasKindColumn(headings) && !isValueVague);
  return isSettled ? value : [...value, ...ofOneKind];
}

function ambiguityIn(headings: Headings): string | undefined {
  const rivals = {
    kind: hasKindColumn(headings) ? headings.kind : [],
    value: possibleValueColumns(headings),
    group: headings.group,
  };
  for (const [role, columns] of Object.entries(rivals)) {
    const names = columns.map(({ heading }) => quoted(heading)).join(" and ");
    if (columns.length > 1) return `the columns ${names} could each be the ${role}. Rename the one to ignore`;
  }
  return undefined;
}

function conflictWithFlags(headings: Headings, flags: TableOptions): string | undefined {
  const [group] = headings.group;
  const [kind] = hasKindColumn(headings) ? headings.kind : [];
  const otherKind = headings.ofOneKind.find((column) => column.kind !== flags.kind);
  if (flags.kind && kind)
    return `the column ${quoted(kind.heading)} already gives the kind. Leave out --kind`;
  if (flags.kind && otherKind) {
    return `${quoted(otherKind.heading)} names another kind. Leave out --kind or, if it is a value, put the heading "${flags.kind}" above it`;
  }
  if (flags.group && group)
    return `the column ${quoted(group.heading)} already gives the group. Leave out --group`;
  if (flags.group || group) return undefined;
  return "the header is incomplete (missing: group). Add that column, or pass --group NAME";
}

export function columnsOf(header: TableRow, label: string, options: TableOptions): Columns {
  const headings = headingsOf(header, options.kinds);
  const problem = ambiguityIn(headings) ?? conflictWithFlags(headings, options);
  if (problem) throw new CannotRunError(`${label}, line ${header.line}: ${problem}.`);

  const [[kind], [value], [group]] = [headings.kind, headings.value, headings.group];
  if (kind && value) return { values: [value], kind, group, ignored: [] };
  if (value) return { values: [{ ...value, kind: options.kind }], group, ignored: [] };
  const used = new Set([group, ...headings.ofOneKind].map((column) => column?.index));
  return { values: headings.ofOneKind, group, ignored: headings.all.filter(({ index }) => !used.has(index)) };
}
