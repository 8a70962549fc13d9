// An analyst's marks. A finding points at its current one, and the table keeps them all.
import type { Severity, Triage } from "../finding.ts";
import { currentTriage } from "./conditions.ts";
import type { Database } from "./database.ts";

export interface Mark {
  time: string;
  /** Null lifts the mark. */
  triage: Triage | null;
  /** The day on which it lapses. */
  until: string | null;
  /** Null if a run did it. */
  author: string | null;
  note: string | null;
}

export const hasMarks = (store: Database): boolean =>
  store.number("SELECT EXISTS (SELECT 1 FROM marks)") === 1;

export function addMark(store: Database, finding: number, { time, triage, until, author, note }: Mark): void {
  const number = store.insert(
    `INSERT INTO marks (finding, time, triage, until, author, note, after_event)
     SELECT number, :time, :triage, :until, :author, :note, event FROM tracked WHERE number = :finding`,
    { finding, time, triage, until, author, note },
  );
  store.run("UPDATE tracked SET mark = ? WHERE number = ?", [triage === null ? null : number, finding]);
}

export function lapseMark(store: Database, finding: number, time: string, reason: string): void {
  addMark(store, finding, {
    time,
    triage: null,
    until: null,
    author: null,
    note: `The mark lapsed: ${reason}.`,
  });
}

export function saveMarkedLogins(store: Database, finding: number, logins: string[]): void {
  for (const login of logins)
    store.run("INSERT OR IGNORE INTO marked_logins VALUES (unhex(?), ?)", [login, finding]);
}

export interface MarkOfLogin extends Mark {
  findingId: string;
  severity: Severity;
}

/** The latest mark that stands on any finding with this login. */
export const markOfLogin = (store: Database, login: string): MarkOfLogin | undefined =>
  store.first(
    `SELECT marks.time, triage, until, author, note, tracked.id AS findingId, severity FROM marked_logins
     CROSS JOIN tracked ON tracked.number = marked_logins.finding
     CROSS JOIN marks ON marks.number = tracked.mark
     CROSS JOIN event_log ON sequence = tracked.event
     WHERE login = unhex(:login) AND ${currentTriage()} IS NOT NULL ORDER BY marks.number DESC LIMIT 1`,
    { login },
  );
