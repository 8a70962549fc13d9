import type { Database } from "./database.ts";
import { HttpError } from "./errors.ts";

/** SQL: whether `:workspace` watches the domain that the expression gives. */
export function watchesDomain(domain: string): string {
  return `${domain} IN (SELECT value FROM live_entries WHERE workspace_id = :workspace AND kind = 'domain')`;
}

/** SQL: whether `:workspace` watches a BIN that the expression begins with. */
export function watchesBinOf(digits: string): string {
  return `EXISTS (
    SELECT 1 FROM live_entries WHERE workspace_id = :workspace AND kind = 'bin' AND ${digits} LIKE value || '%'
  )`;
}

export function requireDomainInScope(db: Database, workspace: number, domain: string): void {
  if (!db.first(`SELECT 1 WHERE ${watchesDomain(":domain")}`, { workspace, domain })) outOfScope("domain");
}

export function requireBinInScope(db: Database, workspace: number, bin: string): void {
  if (!db.first(`SELECT 1 WHERE ${watchesBinOf(":bin")}`, { workspace, bin })) outOfScope("BIN");
}

export function outOfScope(what: string): never {
  throw new HttpError(403, { error: "forbidden", message: `This ${what} is outside your watchlists` });
}
