import type { EventType, Severity, Tag, Triage } from "../finding.ts";
import type { Database } from "../store/database.ts";

export type HistoryEntry =
  /** `isReassessment`: its mark, its tags or its severity changed, and its record did not. */
  | {
      time: string;
      event: EventType;
      severity: Severity;
      title: string;
      tags: Tag[];
      isReassessment: boolean;
    }
  /** `triage` is null where a mark was lifted or lapsed, and `by` where a run did it. */
  | {
      time: string;
      event: "marked";
      triage: Triage | null;
      by: string | null;
      until: string | null;
      note: string | null;
    };

const EVENT = `json_object(
  'time', time, 'event', type, 'severity', severity, 'title', title, 'tags', json(tags),
  'isReassessment', json(iif(is_reassessment, 'true', 'false')))`;
const MARK =
  "json_object('time', time, 'event', 'marked', 'triage', triage, 'by', author, 'until', until, 'note', note)";
const WANTED = "(SELECT value FROM json_each(:numbers))";

// In the order of the log, which a wrong clock does not disturb.
const HISTORIES = `
  SELECT finding, sequence AS place, 0 AS mark, ${EVENT} AS entry FROM event_log WHERE sequence IN ${WANTED}
  UNION ALL SELECT finding, sequence, 0, ${EVENT} FROM event_log WHERE finding IN ${WANTED} AND sequence != finding
  UNION ALL SELECT finding, after_event, number, ${MARK} FROM marks WHERE finding IN ${WANTED}
  ORDER BY place, mark`;

/** By the findings' numbers, the oldest entry first. */
export function historiesOf(store: Database, numbers: number[]): Map<number, HistoryEntry[]> {
  const histories = new Map(numbers.map((number): [number, HistoryEntry[]] => [number, []]));
  const rows = store.each<{ finding: number; entry: string }>(HISTORIES, {
    numbers: JSON.stringify(numbers),
  });
  for (const { finding, entry } of rows) histories.get(finding)?.push(JSON.parse(entry));
  return histories;
}
