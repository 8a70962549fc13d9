// The keyed hashes of the accounts that were erased.
import type { Database } from "./database.ts";

export const forgottenHashes = (store: Database): string[] =>
  store.all<{ account: string }>("SELECT account FROM forgotten").map(({ account }) => account);

export function addForgotten(store: Database, hash: string): void {
  store.run("INSERT OR IGNORE INTO forgotten VALUES (?)", [hash]);
}

export function removeForgotten(store: Database, hash: string): void {
  store.run("DELETE FROM forgotten WHERE account = ?", [hash]);
}
