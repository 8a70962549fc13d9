// Records what has changed in a dataset's findings though their records have not: tags, severities and marks.
import type { Severity, Tag } from "../finding.ts";
import type { Database } from "../store/database.ts";
import { lastEvent } from "../store/events.ts";
import { addReassessment, labelledBy, type Reassessment, saveLabels } from "../store/labels.ts";
import { lapseExpiredMarks } from "../store/lapses.ts";
import { lapseMark } from "../store/marks.ts";
import { savePosition, storedPosition } from "../store/positions.ts";
import { reasonToLapse } from "./follow-marks.ts";
import type { Rules } from "./rules.ts";

interface Stored {
  number: number;
  scope: string;
  isOpen: 0 | 1;
  isMarked: 0 | 1;
  severity: Severity;
  tags: string;
  record: string;
}

const FINDINGS = `
  SELECT tracked.number, scope, status = 'open' AS isOpen, tracked.mark IS NOT NULL AS isMarked, severity, tags, record
  FROM tracked CROSS JOIN lists ON lists.number = list CROSS JOIN event_log ON sequence = event
  WHERE tracked.number > :after AND lists.dataset = :dataset ORDER BY tracked.number LIMIT 1000`;

function relabel(store: Database, rules: Rules, stored: Stored, now: Reassessment, isUpgrade: boolean): void {
  const description = rules.describe(JSON.parse(stored.record), stored.scope);
  const tags: Tag[] = JSON.parse(description.tags);
  // An upgrade is no news: the executives were watched before it. A catalogue is, and so is a victim that now matches.
  const hadTags: Tag[] = isUpgrade ? tags.filter((tag) => tag === "executive") : JSON.parse(stored.tags);
  const severity = rules.isRankedByWatchlists ? description.severity : stored.severity;
  const gainedTag = tags.some((tag) => !hadTags.includes(tag));
  const reason = stored.isMarked
    ? reasonToLapse({ severity, previousSeverity: stored.severity, gainedTag: gainedTag ? 1 : 0 })
    : undefined;
  if (reason) lapseMark(store, stored.number, now.time, reason);
  if (stored.isOpen && (gainedTag || tags.length < hadTags.length || severity !== stored.severity)) {
    addReassessment(store, stored.number, { ...now, severity, gainedTag, markLapsed: reason !== undefined });
  }
  saveLabels(store, stored.number, description);
}

const UNTOLD = `
  SELECT marks.number, marks.finding FROM marks
  CROSS JOIN tracked ON tracked.number = marks.finding
  CROSS JOIN event_log ON sequence = tracked.event AND dataset = :dataset
  WHERE marks.number > max(:after, :told) AND status = 'open' AND tracked.mark IS NOT event_log.mark
    AND marks.number = (SELECT max(number) FROM marks WHERE finding = tracked.number)
  ORDER BY marks.number LIMIT 1000`;

function tellMarks(store: Database, dataset: string, now: Reassessment): void {
  lapseExpiredMarks(store, now, dataset);
  const position = `marks of ${dataset}`;
  const told = storedPosition<number>(store, position) ?? 0;
  for (const marks of store.batches<{ number: number; finding: number }>(UNTOLD, { dataset, told })) {
    for (const { finding } of marks) addReassessment(store, finding, now);
  }
  savePosition(store, position, store.number("SELECT max(number) FROM marks"));
}

/** Returns the number of `changed` events that it recorded. */
export function reassess(store: Database, dataset: string, rules: Rules, run: number): number {
  const before = lastEvent(store);
  const now = { run, time: new Date().toISOString() };
  const earlier = labelledBy(store, dataset);
  if (earlier !== rules.labelledBy) {
    for (const findings of store.batches<Stored>(FINDINGS, { dataset })) {
      for (const stored of findings) relabel(store, rules, stored, now, earlier === undefined);
    }
  }
  tellMarks(store, dataset, now);
  return lastEvent(store) - before;
}
