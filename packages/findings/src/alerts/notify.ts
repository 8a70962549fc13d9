// Posts to a channel what it is owed, and moves its position as each message is delivered.
import type { Finding } from "../finding.ts";
import { type Alert, CHAT_MESSAGES, jsonMessage, type Notice, totalOf } from "../formats/webhook.ts";
import type { Database } from "../store/database.ts";
import { lastEvent } from "../store/events.ts";
import { type FindingRow, findingColumns, findingOf } from "../store/finding-rows.ts";
import { dueAlerts, dueNotices, findDue } from "./due.ts";
import type { PlacedFeed } from "./positions.ts";
import type { Channel, NotifySummary } from "./types.ts";

const BATCH_FINDINGS = 100;
/** A finding that is larger than this goes alone. */
const BATCH_BYTES = 256_000;

interface Message {
  body: object;
  findings: number;
  /** Once it is delivered, nothing up to this event is owed. */
  reaches: number;
}

const nextDue = (): string => `
  SELECT due.sequence AS number, reason, ${findingColumns()} FROM due
  CROSS JOIN tracked ON tracked.number = due.finding
  CROSS JOIN event_log ON event_log.sequence = tracked.event
  CROSS JOIN lists ON lists.number = tracked.list
  WHERE due.sequence > :after ORDER BY due.sequence LIMIT ${BATCH_FINDINGS}`;

function nextBatch(store: Database, after: number): { findings: Finding[]; reaches: number } {
  const batch = { findings: [] as Finding[], reaches: after };
  let bytes = 0;
  for (const { number, reason, ...row } of store.all<FindingRow & { number: number; reason: Alert["type"] }>(
    nextDue(),
    { after },
  )) {
    const finding = { ...findingOf(row), alert: reason };
    bytes += Buffer.byteLength(JSON.stringify(finding));
    if (bytes > BATCH_BYTES && batch.findings.length > 0) break;
    batch.findings.push(finding);
    batch.reaches = number;
  }
  return batch;
}

/** The notices go in the first batch, since the position may pass them with any. */
function* jsonMessages(store: Database, notices: Notice[]): Generator<Message> {
  let { findings, reaches } = nextBatch(store, 0);
  for (let unsent = notices; findings.length + unsent.length > 0; unsent = []) {
    yield { body: jsonMessage(findings, unsent), findings: findings.length, reaches };
    ({ findings, reaches } = nextBatch(store, reaches));
  }
}

function messagesOf(
  store: Database,
  { format }: Channel,
  notices: Notice[],
  until: number,
): Iterable<Message> {
  if (format === "json") return jsonMessages(store, notices);
  const alerts = dueAlerts(store);
  const findings = totalOf(alerts);
  if (findings + notices.length === 0) return [];
  return [{ body: CHAT_MESSAGES[format](alerts, notices), findings, reaches: until }];
}

/** `moveTo` saves the feeds' position. */
export async function postDue(
  store: Database,
  channel: Channel,
  feeds: PlacedFeed[],
  moveTo: (event: number) => void | Promise<void>,
): Promise<NotifySummary> {
  const until = lastEvent(store);
  findDue(store, feeds, channel.minSeverity, until);
  const delivered = { findings: 0, messages: 0 };
  for (const { body, findings, reaches } of messagesOf(
    store,
    channel,
    dueNotices(store, feeds, until),
    until,
  )) {
    try {
      await channel.post(body);
    } catch (error) {
      return { ...delivered, error: error instanceof Error ? error : new Error(String(error)) };
    }
    delivered.findings += findings;
    delivered.messages++;
    await moveTo(reaches);
  }
  await moveTo(until);
  return { ...delivered, error: null };
}
