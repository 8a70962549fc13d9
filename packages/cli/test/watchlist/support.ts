import { readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";
import { contractModel } from "@threat-intel/model/contract";
import { beforeAll, vi } from "vitest";
import { kindsOf } from "../../src/watchlist/file/headings.ts";
import { readWatchlistFile } from "../../src/watchlist/file/read.ts";
import { EXAMPLE, fileWith } from "../harness.ts";

export const model = contractModel();
export const kinds = kindsOf(model.entryKinds);

const exampleLines = readFileSync(EXAMPLE, "utf8").trim().split("\n");
export const EXAMPLE_ROWS = exampleLines.slice(1).map((line) => line.split(","));

export const csv = (...rows) => fileWith(["kind,value,group", ...rows].join("\n"));
export const values = async (resource, field) => (await resource.list()).map((entry) => entry[field]);

/** What a file asks for, as [kind, value, group]. */
export async function rowsIn(content, flags = {}) {
  const { rows } = await readWatchlistFile(fileWith(content), { kinds, ...flags });
  return rows.map(({ kind, value, group }) => [kind, value, group]);
}

export const complaintAbout = (content, flags = {}) =>
  rowsIn(content, flags).then(JSON.stringify, ({ details = [], message }) =>
    [...details, message].join("\n"),
  );

/** An account that holds just these entries, each given as "kind,value,group". */
export function holding(...rows) {
  const cells = rows.map((row) => row.split(","));
  const entries = {};
  for (const [kind, value, watchlistid] of cells) {
    const { valueField } = model.entryKinds.find(({ name }) => name === kind);
    entries[kind] = [...(entries[kind] ?? []), { [valueField]: value, watchlistid }];
  }
  const groups = [...new Set(cells.map(([, , group]) => group))].map((name) => ({ id: name, name }));
  return { empty: true, data: { groups, entries } };
}

/** The account's entries, in the same form. */
export async function heldBy(call) {
  const entries = JSON.parse((await call("watchlist", "list", "--format", "json")).stdout);
  return entries.map(({ kind, value, group }) => `${kind},${value},${group}`).sort();
}

/** In the calling file, sync does not wait before it tries again. */
export function skipPauses() {
  beforeAll(() => {
    const pause = vi.spyOn(timers, "setTimeout").mockResolvedValue(undefined);
    syncBuiltinESMExports();
    return () => {
      pause.mockRestore();
      syncBuiltinESMExports();
    };
  });
}
