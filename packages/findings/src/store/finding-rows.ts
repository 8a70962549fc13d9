// A finding as a query gives it, from `tracked`, `lists`, and its latest event as `event_log`.
import type { Finding } from "../finding.ts";
import { currentTriage } from "./conditions.ts";

export type FindingRow = Omit<Finding, "record" | "groups" | "tags"> &
  Record<"record" | "groups" | "tags", string>;

export const findingColumns = (): string => `
  tracked.id, event_log.dataset, scope, status, event_log.type AS event, severity, title,
  first_seen AS firstSeen, last_seen AS lastSeen, record, groups, tags, ${currentTriage()} AS triage`;

export const findingOf = (row: FindingRow): Finding => ({
  ...row,
  record: JSON.parse(row.record),
  groups: JSON.parse(row.groups),
  tags: JSON.parse(row.tags),
});
