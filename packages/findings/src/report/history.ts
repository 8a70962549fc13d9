// How many findings were open on earlier days. It starts from today's numbers, and undoes the events.
import type { Severity } from "../finding.ts";
import type { Database } from "../store/database.ts";

export interface OpenOnDay {
  day: string;
  /** After the day's last export. Absent if it had none. */
  open?: Record<Severity, number>;
  /** That export failed or did not end. */
  isPartial?: boolean;
}

const DAY_MS = 86_400_000;

/** A longer period shows every second day, or every third, and so on. */
const MAX_DAYS_SHOWN = 14;

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/**
 * By run, since a run's clock may have been wrong.
 * An event opens a finding at its own severity, closes it at that of the event before, or does both.
 */
const CHANGES = `
  WITH closing AS (
    SELECT sequence, run, type, lag(severity) OVER (PARTITION BY finding ORDER BY sequence) AS severity
    FROM event_log
    WHERE finding IN (SELECT finding FROM event_log WHERE sequence > :after AND type IN ('changed', 'resolved'))
  )
  SELECT run, severity, count(*) AS change
  FROM event_log WHERE sequence > :after AND type != 'resolved' GROUP BY 1, 2
  UNION ALL
  SELECT run, severity, -count(*)
  FROM closing WHERE sequence > :after AND type IN ('changed', 'resolved') AND severity IS NOT NULL GROUP BY 1, 2`;

const LAST_RUN_BETWEEN = `
  SELECT number, outcome IS NOT 'finished' OR failure IS NOT NULL AS isPartial FROM runs
  WHERE substr(started_at, 1, 10) BETWEEN :first AND :last AND outcome IS NOT 'not-started'
  ORDER BY number DESC LIMIT 1`;

export interface Period {
  since: string;
  today: string;
  /** The last event before it. */
  after: number;
}

/** The day of the folder's first export. */
export const firstDay = (store: Database): string | undefined =>
  store.first<{ day: string }>("SELECT substr(started_at, 1, 10) AS day FROM runs ORDER BY number LIMIT 1")
    ?.day;

export function readHistory(store: Database, period: Period, openNow: Record<Severity, number>): OpenOnDay[] {
  const { since, today, after } = period;
  const changes = store.all<{ run: number; severity: Severity; change: number }>(CHANGES, { after });
  const tracked = firstDay(store) ?? today;
  // The chart reaches back before the first export only to fill a week.
  const earliest = Math.min(Date.parse(tracked), Date.parse(today) - 6 * DAY_MS);
  const dayCount = (Date.parse(today) - Math.max(Date.parse(since), earliest)) / DAY_MS + 1;
  const step = Math.ceil(dayCount / MAX_DAYS_SHOWN);

  function openOn(day: string): OpenOnDay {
    const days = { first: addDays(day, 1 - step), last: day };
    const run = store.first<{ number: number; isPartial: 0 | 1 }>(LAST_RUN_BETWEEN, days);
    if (!run) return { day };
    const open = { ...openNow };
    for (const later of changes.filter((change) => change.run > run.number))
      open[later.severity] -= later.change;
    return { day, open, isPartial: run.isPartial === 1 };
  }
  return Array.from({ length: Math.ceil(dayCount / step) }, (_, index) =>
    openOn(addDays(today, -index * step)),
  ).reverse();
}
