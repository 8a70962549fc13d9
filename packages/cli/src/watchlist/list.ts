// `watchlist list`: the account's entries, as a table, as JSON, or as a file that syncs back with no change.

import { prepareOutputFile } from "@threat-intel/node-io/output-file";
import { printableJson } from "@threat-intel/node-io/terminal";
import { connect } from "../connection/connect.ts";
import type { ConnectionFlags } from "../connection/options.ts";
import type { Context } from "../context.ts";
import { CannotRunError, LEARN_ADVICE } from "../errors.ts";
import { layOutTable } from "../output/table.ts";
import { safeText } from "../output/terminal.ts";
import { type Group, WatchlistAccount } from "./account.ts";
import { csvFile, type FileFormat, rowOf, xlsxFile } from "./file/write.ts";
import { statusWarnings } from "./statuses.ts";

export interface ListFlags extends ConnectionFlags {
  format?: "table" | "json" | FileFormat;
  out?: string;
}

/** An entry, as the JSON format gives it. */
interface ListedEntry {
  kind: string;
  value: string;
  group: string | null;
  id: number | string;
  watchlistid: string;
  status: string | undefined;
}

interface Rendered {
  content: string | Buffer;
  /** A message for each entry that the format cannot hold. */
  omissions?: string[];
}

/** Without it, Excel reads a CSV file in the machine's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

function tableText(entries: ListedEntry[], groups: Group[]): string {
  const used = new Set(entries.map(({ watchlistid }) => watchlistid));
  const rows = [
    ["KIND", "VALUE", "GROUP", entries.some(({ status }) => status) ? "STATUS" : ""],
    ...entries.map(({ kind, value, group, status }) => [kind, value, group ?? "(none)", status ?? ""]),
    ...groups.filter(({ id }) => !used.has(id)).map(({ name }) => ["", "(empty)", name]),
  ];
  return layOutTable(rows.map((row) => row.map(safeText)));
}

async function render(
  entries: ListedEntry[],
  groups: Group[],
  { format, out }: ListFlags,
): Promise<Rendered> {
  if (format === "json") return { content: `${printableJson(JSON.stringify(entries, null, 2))}\n` };
  if (format !== "csv" && format !== "xlsx") return { content: tableText(entries, groups) };
  const rows: string[][] = [];
  const omissions: string[] = [];
  for (const { kind, value, group, id } of entries) {
    const row = rowOf(kind, value, group ?? "", format);
    if (row) rows.push(row);
    else
      omissions.push(`The ${kind} entry ${id} is left out: it has no group, or text that a row cannot hold.`);
  }
  if (format === "xlsx") return { content: await xlsxFile(rows), omissions };
  return { content: (out ? BYTE_ORDER_MARK : "") + csvFile(rows), omissions };
}

function formatOf({ format, out = "" }: ListFlags): ListFlags["format"] {
  if (format === "xlsx" && !out) throw new CannotRunError("--format xlsx needs --out FILE.");
  return format ?? (["csv", "json", "xlsx"] as const).find((name) => out.toLowerCase().endsWith(`.${name}`));
}

export async function listWatchlists(flags: ListFlags, context: Context): Promise<number> {
  const { terminal } = context;
  const format = formatOf(flags);
  const writeFile = flags.out === undefined ? undefined : prepareOutputFile(flags.out, "--out");
  const { client, model } = await connect(flags, context);
  const account = new WatchlistAccount(client, model);

  const groups = await account.listGroups();
  const listings = await Promise.all(model.entryKinds.map(({ name }) => account.listEntries(name)));
  const nameById = new Map(groups.map(({ id, name }) => [id, name]));
  const entries = listings
    .flatMap((listing) => listing.entries)
    .map(({ kind, value, id, groupId, status }) => ({
      kind,
      value,
      group: nameById.get(groupId) ?? null,
      id,
      watchlistid: groupId,
      status,
    }));

  const { content, omissions = [] } = await render(entries, groups, { ...flags, format });
  if (writeFile) writeFile(content);
  else await terminal.write(content);

  // A file to sync has no column for what only the service can set.
  const hidesStatuses = format === "csv" || format === "xlsx";
  for (const warning of hidesStatuses ? statusWarnings(entries) : []) terminal.warn(`Warning: ${warning}`);

  const unreadable = listings.flatMap(({ problem }) =>
    problem ? `${problem} Those are left out. ${LEARN_ADVICE}` : [],
  );
  const problems = [...unreadable, ...omissions];
  for (const problem of problems) terminal.warn(problem);
  return problems.length > 0 ? 1 : 0;
}
