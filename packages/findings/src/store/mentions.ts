// What each finding can be looked up by.
//
// Leaks come by the million, and an index of their names would slow every export, so one narrow table is scanned.
// The names of the others have an index, since one look-up of a machine asks for many of them.
import type { Database, Parameters } from "./database.ts";

/** `rows` is a query that gives `finding`, and its `names` as JSON. */
export function saveMentions(store: Database, isLeak: boolean, rows: string, parameters: Parameters): void {
  const statements = isLeak
    ? [`INSERT OR REPLACE INTO leak_mentions ${rows}`]
    : [
        `DELETE FROM mentions WHERE finding IN (SELECT finding FROM (${rows}))`,
        `INSERT OR IGNORE INTO mentions SELECT value, finding FROM (${rows}), json_each(names)`,
      ];
  for (const sql of statements) store.run(sql, parameters);
}

export function removeMentions(store: Database, finding: number): void {
  for (const table of ["mentions", "leak_mentions"])
    store.run(`DELETE FROM ${table} WHERE finding = ?`, [finding]);
}

const findingsOf = (store: Database, query: string, parameters: Parameters): number[] =>
  store.all<{ finding: number }>(query, parameters).map(({ finding }) => finding);

/** For a few names. */
export function leaksMentioning(store: Database, names: string[]): number[] {
  const parameters = Object.fromEntries(names.map((name, index) => [`name${index}`, JSON.stringify(name)]));
  const hasName = Object.keys(parameters).map((name) => `instr(names, :${name})`);
  return findingsOf(store, `SELECT finding FROM leak_mentions WHERE ${hasName.join(" OR ")}`, parameters);
}

export const othersMentioning = (store: Database, names: string[]): number[] =>
  findingsOf(store, "SELECT finding FROM mentions WHERE name IN (SELECT value FROM json_each(:names))", {
    names: JSON.stringify(names),
  });
