// Runs `threat-intel findings`.
import { type Finding, readFindings } from "@threat-intel/findings";
import { ownValue, splitPath, valuesAt } from "@threat-intel/model";
import type { Context } from "../context.ts";
import { CannotRunError } from "../errors.ts";
import { printRecords, type RecordFormat } from "../output/records.ts";
import { type FilterFlags, filterOf } from "./filter-flags.ts";

interface ListFlags extends FilterFlags {
  format: RecordFormat;
  sort?: "priority" | "time";
  columns?: string[];
}

/** Among a million findings, two will seldom share this many digits. */
const SHORT_ID_LENGTH = 10;
export const shortId = ({ id }: Finding): string => id.slice(0, SHORT_ID_LENGTH);

const TABLE_COLUMNS = [
  "id",
  "severity",
  "tags",
  "status",
  "triage",
  "event",
  "dataset",
  "scope",
  "lastSeen",
  "title",
];
/** In the released order, with new ones last. */
const CSV_COLUMNS =
  "id dataset scope status event severity title firstSeen lastSeen record groups tags triage".split(" ");

const inTable = (finding: Finding): object => ({
  ...finding,
  id: shortId(finding),
  lastSeen: finding.lastSeen.slice(0, "YYYY-MM-DD".length),
  groups: finding.groups.join(", "),
  tags: finding.tags.join(", "),
});

/** A field of the finding, or else of its record. `record.id` is the record's own. */
function cellOf(fields: object, record: Finding["record"], column: string): unknown {
  if (Object.hasOwn(fields, column)) return ownValue(fields as Finding["record"], column);
  const path = column.replace(/^record\./, "");
  if (Object.hasOwn(record, path)) return record[path];
  const values = valuesAt(record, splitPath(path));
  return values.length > 1 ? values : values[0];
}

export async function listFindings(folder: string, flags: ListFlags, context: Context): Promise<void> {
  const { terminal } = context;
  const { format, sort = format === "table" ? "priority" : "time" } = flags;
  const chosen = flags.columns?.flatMap((list) => list.split(",").map((name) => name.trim())).filter(Boolean);
  if (chosen?.length === 0) throw new CannotRunError("--columns needs the name of a field.");
  const onWarning = (message: string): void => terminal.warn(`Warning: ${message}`);
  const unseen = new Set<string>();

  function* rows(): Generator<object> {
    let isFirst = true;
    for (const finding of readFindings(folder, filterOf(flags, context), { sort, onWarning })) {
      const fields = format === "table" ? inTable(finding) : finding;
      const cells = chosen?.map((column) => [column, cellOf(fields, finding.record, column)] as const);
      for (const [column, value] of cells ?? []) {
        if (value !== undefined) unseen.delete(column);
        else if (isFirst) unseen.add(column);
      }
      isFirst = false;
      yield cells ? Object.fromEntries(cells.map(([column, value]) => [column, value ?? null])) : fields;
    }
  }

  await printRecords(terminal, rows(), {
    format,
    columns: chosen ?? (format === "table" ? TABLE_COLUMNS : CSV_COLUMNS),
  });
  if (unseen.size > 0)
    onWarning(
      `None of these findings has the field ${[...unseen].join(", ")}. To see their fields, use --format json.`,
    );
}
