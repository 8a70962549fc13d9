// Sends one message a run about what is new. Like an output, the webhook remembers how far it has got.
import { type Severity, severitiesFrom } from "../finding.ts";
import { type Alert, type Alerts, webhookMessage } from "../formats/webhook.ts";
import type { Database } from "../store/database.ts";
import { lastEvent } from "../store/events.ts";
import { savePosition, storedPosition } from "../store/positions.ts";

const OUTPUT = "webhook";
const MAX_LISTED = 10;

interface Position {
  sequence: number;
}

// The released export had already written the records that are marked as exported.
const UNSENT = "FROM event_log WHERE sequence > :after AND type IN ('new', 'reopened') AND NOT was_exported";

function alertsAfter(store: Database, after: number, minSeverity: Severity): Alerts {
  const alerts: Alerts = { counts: {}, listed: [] };
  const totals = store.all<{ severity: Severity; count: number }>(
    `SELECT severity, count(*) AS count ${UNSENT} GROUP BY severity`,
    { after },
  );
  for (const severity of severitiesFrom(minSeverity)) {
    const count = totals.find((total) => total.severity === severity)?.count;
    if (!count) continue;
    alerts.counts[severity] = count;
    const listed = store.all<Alert>(
      `SELECT type, severity, dataset, title ${UNSENT} AND severity = :severity ORDER BY sequence LIMIT :limit`,
      { after, severity, limit: MAX_LISTED - alerts.listed.length },
    );
    alerts.listed.push(...listed);
  }
  return alerts;
}

/** Call it before a run records anything. A folder's first message then covers that run, and not its whole past. */
export function startNotifying(store: Database): void {
  if (!storedPosition(store, OUTPUT)) savePosition(store, OUTPUT, { sequence: lastEvent(store) });
}

/** Posts what has not been posted, if there is any. If `post` rejects, so does this, and the next call tries again. */
export async function notify(
  store: Database,
  minSeverity: Severity,
  post: (message: { text: string }) => Promise<void>,
): Promise<void> {
  const after = storedPosition<Position>(store, OUTPUT)?.sequence ?? 0;
  const sequence = lastEvent(store);
  const alerts = alertsAfter(store, after, minSeverity);
  if (alerts.listed.length > 0) await post(webhookMessage(alerts));
  savePosition(store, OUTPUT, { sequence });
}
