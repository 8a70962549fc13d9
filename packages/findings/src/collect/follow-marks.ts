// What a run's new events do to marks: some lapse, and a login that is found again keeps its own.
import { type EventType, isMoreSevere, type Severity, type Triage } from "../finding.ts";
import type { RecordFacts } from "../reading/facts.ts";
import { keysKnown, keysNeeded } from "../records/login-keys.ts";
import type { Database } from "../store/database.ts";
import { addMark, hasMarks, lapseMark, markOfLogin, saveMarkedLogins } from "../store/marks.ts";
import type { Rules } from "./rules.ts";

interface NewEvent {
  /** Its sequence. */
  number: number;
  finding: number;
  time: string;
  type: EventType;
  severity: Severity;
  previousSeverity: Severity | null;
  gainedTag: 0 | 1;
  triage: Triage | null;
  record: string;
}

const NEW_EVENTS = `
  SELECT sequence AS number, event_log.finding, event_log.time, type, severity, previous_severity AS previousSeverity,
         gained_tag AS gainedTag, triage, record
  FROM event_log LEFT JOIN marks ON marks.number = event_log.mark
  WHERE sequence > max(:after, :before) AND type != 'resolved' AND (triage IS NOT NULL OR :isLeak)
  ORDER BY sequence LIMIT 1000`;

export function reasonToLapse(
  change: Pick<NewEvent, "severity" | "previousSeverity" | "gainedTag">,
): string | undefined {
  if (change.gainedTag) return "the finding gained a tag";
  const isWorse = isMoreSevere(change.severity, change.previousSeverity ?? change.severity);
  return isWorse ? "the finding became more severe" : undefined;
}

function reasonOfRecord(
  store: Database,
  rules: Rules,
  event: NewEvent,
  facts: RecordFacts,
): string | undefined {
  if (event.type === "reopened" && event.triage === "handled") return "the finding reopened";
  if (!rules.isLeak) return undefined;
  const isKnown = keysNeeded(facts).every((login) => markOfLogin(store, login));
  return isKnown ? undefined : "the record has a new login or device";
}

/** Equal masks and placeholders are not equal passwords. */
const showsPasswords = ({ logins }: RecordFacts, { isPlaceholder }: Rules): boolean =>
  logins.some(({ password, hashes }) => password ?? hashes[0]) &&
  logins.every(({ password, hashes, isMasked }) => !isMasked && !isPlaceholder(password ?? hashes[0]));

function inherit(store: Database, rules: Rules, event: NewEvent, facts: RecordFacts): void {
  if (!showsPasswords(facts, rules)) return;
  const found = keysNeeded(facts).map((login) => markOfLogin(store, login));
  const marks = found
    .filter((mark) => mark !== undefined)
    .filter((mark) => !isMoreSevere(event.severity, mark.severity));
  // It lasts as long as the shortest of them.
  const [mark] = marks.sort((a, b) => (a.until ?? "9").localeCompare(b.until ?? "9"));
  if (!mark || marks.length < found.length) return;
  addMark(store, event.finding, {
    ...mark,
    time: event.time,
    author: null,
    note: `The same login as in ${mark.findingId}.`,
  });
  saveMarkedLogins(store, event.finding, keysKnown(facts));
}

/** For the events after `before`, in the transaction that recorded them. */
export function followMarks(store: Database, rules: Rules, before: number): void {
  if (!hasMarks(store)) return;
  for (const events of store.batches<NewEvent>(NEW_EVENTS, { before, isLeak: Number(rules.isLeak) })) {
    for (const event of events) {
      if (!event.triage && event.type !== "new") continue;
      const facts = rules.read(JSON.parse(event.record));
      const reason = event.triage && (reasonToLapse(event) ?? reasonOfRecord(store, rules, event, facts));
      if (reason) lapseMark(store, event.finding, event.time, reason);
      else if (event.type === "new") inherit(store, rules, event, facts);
      store.run(
        `UPDATE event_log SET mark = tracked.mark, mark_lapsed = :lapsed
         FROM tracked WHERE sequence = :sequence AND number = finding AND event_log.mark IS NOT tracked.mark`,
        { sequence: event.number, lapsed: Number(Boolean(reason)) },
      );
    }
  }
}
