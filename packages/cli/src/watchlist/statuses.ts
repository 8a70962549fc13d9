// Words for the statuses of entries.
import { groupBy, mayBeInactive } from "@threat-intel/model";
import { formatCount } from "@threat-intel/text/counts";
import type { AccountEntry } from "./account.ts";
import { quoted } from "./text.ts";

type Entry = Pick<AccountEntry, "kind" | "value" | "status">;

const MAX_NAMED = 10;

/** Such as "2 active, 1 pending". Empty if no entry has a status. */
export const countByStatus = (entries: Entry[]): string =>
  [...groupBy(entries, ({ status }) => status)]
    .flatMap(([status, { length }]) => (status ? `${formatCount(length)} ${status}` : []))
    .join(", ");

/** One for each status under which an entry may grant no scope. */
export function statusWarnings(entries: Entry[]): string[] {
  return [...groupBy(entries, ({ status }) => status)].flatMap(([status, some]) => {
    if (!mayBeInactive(status)) return [];
    const names = some.slice(0, MAX_NAMED).map(({ kind, value }) => `${kind} ${quoted(value)}`);
    const more = some.length > MAX_NAMED ? ` and ${formatCount(some.length - MAX_NAMED)} more` : "";
    return `The status is ${quoted(status)} for ${names.join(", ")}${more}. Such an entry may grant no scope until the provider approves it.`;
  });
}
