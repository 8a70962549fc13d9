// What format version 3 adds to the tables of version 2. A new store gets it in the same way as a released one.

interface Column {
  type: string;
  /** As SQL: what the rows of version 2 have. */
  initially: string;
}

const TEXT = { type: "TEXT", initially: "NULL" };
const INTEGER = { type: "INTEGER", initially: "NULL" };
const FLAG = { type: "INTEGER NOT NULL", initially: "0" };
const JSON_LIST = { type: "TEXT NOT NULL", initially: "'[]'" };

const COLUMNS: Record<string, Record<string, Column>> = {
  runs: {
    /** JSON: those that it set out to read. */
    datasets: TEXT,
    failure: TEXT,
  },
  lists: {
    /** Why its last attempt failed. */
    failure: TEXT,
    /** The start of its last complete reading: in full, or of all that was new. */
    read_at: TEXT,
    read_in_full_at: TEXT,
    /** These three are of its last reading in full. */
    full_walk: INTEGER,
    records: INTEGER,
    largest_page: INTEGER,
  },
  datasets: {
    /** Its last attempt that ended, and how. */
    last_run: INTEGER,
    outcome: TEXT,
    failure: TEXT,
    /** A hash of all that its findings were last labelled by. NULL if they have no labels yet. */
    labelled_by: TEXT,
  },
  tracked: {
    /** Its mark, which may have passed its last day. */
    mark: INTEGER,
  },
  event_log: {
    groups: JSON_LIST,
    tags: JSON_LIST,
    /** How many logins, machines or open ports the record has. */
    amount: { type: "INTEGER NOT NULL", initially: "1" },
    /** The mark that the finding had after the event. */
    mark: INTEGER,
    /** The record is as it was: its mark, its tags or its severity changed. It has no raw line. */
    is_reassessment: FLAG,
    /** NULL for a finding's first event, and in version 2. */
    previous_severity: TEXT,
    gained_tag: FLAG,
    mark_lapsed: FLAG,
  },
};

const TABLES: Record<string, string> = {
  // Each kind's last attempt, and when it was last read.
  watchlist_readings: "(kind TEXT PRIMARY KEY, run INTEGER NOT NULL, failure TEXT, read_at TEXT)",
  // Each time that every open finding of a list was resolved, with the last of those events.
  emptied_lists: "(event INTEGER NOT NULL, list INTEGER NOT NULL, resolved INTEGER NOT NULL)",
  // Every mark that was ever set. `triage` is NULL where one was lifted or lapsed, and `author` where a run did it.
  marks: `(
    number  INTEGER PRIMARY KEY AUTOINCREMENT,  -- not used again after an erasure
    finding INTEGER NOT NULL,
    time    TEXT NOT NULL,
    triage  TEXT,
    until   TEXT,
    author  TEXT,
    note    TEXT,
    after_event INTEGER NOT NULL  -- its place in the finding's history
  )`,
  // A hash of each login of a marked finding, to know the login when it is found again.
  marked_logins:
    "(login BLOB NOT NULL, finding INTEGER NOT NULL, PRIMARY KEY (login, finding)) WITHOUT ROWID",
  // See mentions.ts.
  mentions: "(name TEXT NOT NULL, finding INTEGER NOT NULL, PRIMARY KEY (finding, name)) WITHOUT ROWID",
  leak_mentions: "(finding INTEGER PRIMARY KEY, names TEXT NOT NULL)",
  watchlist_groups: "(kind TEXT NOT NULL, value TEXT NOT NULL, name TEXT NOT NULL)",
  // The keyed hashes of the accounts that were erased.
  forgotten: "(account TEXT PRIMARY KEY)",
};

const INDEXES_AND_VIEWS = `
-- A finding has the number of its first event, so only the later ones need an index.
CREATE INDEX later_events ON event_log (finding) WHERE sequence != finding;
CREATE INDEX mentions_by_name ON mentions (name);
CREATE INDEX marks_by_finding ON marks (finding);
CREATE INDEX marks_by_last_day ON marks (until) WHERE until IS NOT NULL;

DROP VIEW IF EXISTS findings;
CREATE VIEW findings AS
SELECT tracked.id, lists.dataset, lists.scope, tracked.status, event_log.type AS event,
       event_log.time AS event_time, event_log.severity, event_log.title,
       tracked.first_seen, tracked.last_seen, event_log.record, event_log.groups, event_log.tags, marks.triage
FROM tracked
JOIN lists ON lists.number = tracked.list
JOIN event_log ON event_log.sequence = tracked.event
LEFT JOIN marks ON marks.number = tracked.mark AND (marks.until IS NULL OR marks.until > date('now'));

DROP VIEW IF EXISTS events;
CREATE VIEW events AS
SELECT event_log.sequence, event_log.id, event_log.run, event_log.time, event_log.type AS event,
       tracked.id AS finding_id, event_log.dataset, lists.scope, event_log.severity, event_log.title,
       event_log.record, event_log.groups, event_log.tags, marks.triage
FROM event_log
JOIN tracked ON tracked.number = event_log.finding
JOIN lists ON lists.number = tracked.list
LEFT JOIN marks ON marks.number = event_log.mark;`;

/** Each channel now has its own position. The one that they shared matters only if it still owes alerts. */
const DROP_SETTLED_WEBHOOK = `
DELETE FROM positions WHERE output = 'webhook'
AND position ->> 'sequence' >= (SELECT coalesce(max(sequence), 0) FROM event_log);`;

const createTables = (kind: string): string[] =>
  Object.entries(TABLES).map(([name, definition]) => `CREATE ${kind} ${name} ${definition};`);

/** For one transaction. */
export const UPGRADE = [
  ...Object.entries(COLUMNS).flatMap(([table, columns]) =>
    Object.entries(columns).map(
      ([name, { type, initially }]) =>
        `ALTER TABLE ${table} ADD COLUMN ${name} ${type} DEFAULT ${initially};`,
    ),
  ),
  ...createTables("TABLE"),
  INDEXES_AND_VIEWS,
  DROP_SETTLED_WEBHOOK,
  "PRAGMA user_version = 3;",
].join("\n");

/** Lets one connection read a store of version 2 as if it were upgraded. A temporary name hides the store's own. */
export const AS_IF_UPGRADED = [
  ...Object.entries(COLUMNS).map(([table, columns]) => {
    const added = Object.entries(columns).map(([name, { initially }]) => `${initially} AS ${name}`);
    return `CREATE TEMP VIEW ${table} AS SELECT rowid AS rowid, *, ${added.join(", ")} FROM main.${table};`;
  }),
  ...createTables("TEMP TABLE"),
].join("\n");
