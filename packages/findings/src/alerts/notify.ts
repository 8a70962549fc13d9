// Posts to a channel what it is owed, and moves its position as each message is delivered.
import type { Finding } from "../finding.ts";
import { type Alert, CHAT_MESSAGES, jsonMessage, totalOf } from "../formats/webhook.ts";
import type { Database } from "../store/database.ts";
import { lastEvent } from "../store/events.ts";
import { type FindingRow, findingColumns, findingOf } from "../store/finding-rows.ts";
import { dueAlerts, dueNotices, findDue } from "./due.ts";
import type { PlacedFeed } from "./positions.ts";
import type { Channel, NotifyOptions, NotifySummary } from "./types.ts";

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

/** A notice goes with the batch that takes the position past it, so that a failure neither loses nor repeats it. */
function* jsonMessages(store: Database, feeds: PlacedFeed[], until: number): Generator<Message> {
  const lastDue = store.number("SELECT max(sequence) FROM due");
  for (let reached = 0; reached < until; ) {
    const { findings, reaches } = nextBatch(store, reached);
    const rest = feeds.map((feed) => ({ ...feed, after: Math.max(feed.after, reached) }));
    reached = reaches < lastDue ? reaches : until;
    const notices = dueNotices(store, rest, reached);
    if (findings.length + notices.length > 0)
      yield { body: jsonMessage(findings, notices), findings: findings.length, reaches: reached };
  }
}

function messagesOf(
  store: Database,
  { format }: Channel,
  feeds: PlacedFeed[],
  until: number,
): Iterable<Message> {
  if (format === "json") return jsonMessages(store, feeds, until);
  const notices = dueNotices(store, feeds, until);
  const alerts = dueAlerts(store);
  const findings = totalOf(alerts);
  if (findings + notices.length === 0) return [];
  return [{ body: CHAT_MESSAGES[format](alerts, notices), findings, reaches: until }];
}

/** `moveTo` saves the feeds' position. */
export async function postDue(
  store: Database,
  channel: NotifyOptions,
  feeds: PlacedFeed[],
  moveTo: (event: number) => void | Promise<void>,
): Promise<NotifySummary> {
  const until = lastEvent(store);
  findDue(store, feeds, channel, until);
  const delivered = { findings: 0, messages: 0 };
  for (const { body, findings, reaches } of messagesOf(store, channel, feeds, until)) {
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
