// The store's tables. Only the two views, in version-3.ts, are documented for users, in docs/export.md.

/** Of the export folder as a whole: state.json and the store carry the same number. */
export const FORMAT_VERSION = 3;

/** As version 2 released them. version-3.ts adds to them. */
export const VERSION_2_TABLES = `
CREATE TABLE runs (
  number      INTEGER PRIMARY KEY,
  started_at  TEXT NOT NULL,
  after_event INTEGER NOT NULL,  -- the last event before this run
  outcome     TEXT               -- 'finished', or why it stopped. NULL while it runs, or if it was killed
);

CREATE TABLE datasets (
  name            TEXT PRIMARY KEY,
  fields          TEXT NOT NULL,  -- JSON: the fields and roles that the contract and the profile gave
  rules           TEXT NOT NULL,  -- JSON: how its records were compared and redacted
  read_in_full_at TEXT            -- when a run last read every scope to its end, with no date window
);

-- A list is one scope of one dataset. A walk is one reading of a list, page by page.
CREATE TABLE lists (
  number        INTEGER PRIMARY KEY,
  dataset       TEXT NOT NULL,
  scope         TEXT NOT NULL,
  walks         INTEGER NOT NULL DEFAULT 0,
  last_run      INTEGER NOT NULL DEFAULT 0,  -- the last run that was not stopped before it was done with the list
  has_failed    INTEGER NOT NULL DEFAULT 0,  -- its last walk ended before the list did
  doubtful_walk INTEGER NOT NULL DEFAULT 0,  -- a walk that missed most of the list, until the next confirms it
  UNIQUE (dataset, scope)
);

-- Kept narrow, since every run updates every row. A finding's record is in its latest event.
CREATE TABLE tracked (
  number       INTEGER PRIMARY KEY,  -- that of its first event
  id           TEXT NOT NULL,
  list         INTEGER NOT NULL,
  digest       BLOB NOT NULL,     -- keyed hash of the record, without what is no change
  is_estimated INTEGER NOT NULL DEFAULT 0,  -- the digest was made from the redacted record, after the rules changed
  status       TEXT NOT NULL,
  event        INTEGER NOT NULL,  -- its latest
  first_seen   TEXT NOT NULL,
  last_seen    TEXT NOT NULL,
  last_walk    INTEGER NOT NULL
);
CREATE INDEX tracked_by_digest ON tracked (list, digest);
CREATE INDEX tracked_by_list ON tracked (list);  -- reads a whole list in the order of the table

CREATE TABLE event_log (
  sequence     INTEGER PRIMARY KEY,
  id           TEXT NOT NULL,
  run          INTEGER NOT NULL,
  time         TEXT NOT NULL,
  type         TEXT NOT NULL,
  finding      INTEGER NOT NULL,
  dataset      TEXT NOT NULL,
  severity     TEXT NOT NULL,
  was_exported INTEGER NOT NULL,  -- format version 1 had written its raw line
  content_id   TEXT NOT NULL,
  title        TEXT NOT NULL,
  record       TEXT NOT NULL      -- JSON, redacted
);
CREATE INDEX event_log_by_dataset ON event_log (dataset);

-- Records whose raw line is written, though no event says so yet.
CREATE TABLE exported (
  dataset    TEXT NOT NULL,
  content_id BLOB NOT NULL,
  origin     TEXT NOT NULL,  -- 'version 1', or 'revealed' for a line that is written before its commit
  PRIMARY KEY (dataset, content_id)
) WITHOUT ROWID;

-- How far each output has written, by the name of its file, and how far each channel has posted. The value is JSON.
-- Other work that spans runs, such as the refresh of a list, keeps its place here too.
CREATE TABLE positions (output TEXT PRIMARY KEY, position TEXT NOT NULL);

CREATE TABLE watchlists (
  kind       TEXT NOT NULL,
  value      TEXT NOT NULL,
  is_watched INTEGER NOT NULL,  -- 0 once it has left the watchlists
  PRIMARY KEY (kind, value)
);

PRAGMA user_version = 2;
`;

/** For the length of a run. A kill loses them, and the next run fetches the same records again. */
export const WORK_TABLES = `
-- Records that will each cause an event. Which event may depend on the rest of the list.
CREATE TEMP TABLE pending (
  number       INTEGER PRIMARY KEY,
  list         INTEGER NOT NULL,
  finding      INTEGER,  -- NULL for a new one
  id_if_new    TEXT NOT NULL,
  digest       BLOB NOT NULL,
  content_id   TEXT NOT NULL,
  time         TEXT NOT NULL,
  was_exported INTEGER NOT NULL,
  severity     TEXT NOT NULL,
  title        TEXT NOT NULL,
  record       TEXT NOT NULL,
  is_closed    INTEGER NOT NULL,
  groups       TEXT NOT NULL,
  tags         TEXT NOT NULL,
  amount       INTEGER NOT NULL,
  names        TEXT NOT NULL,
  UNIQUE (list, digest)
);
CREATE INDEX pending_by_list ON pending (list);

-- The keys of one list's findings and pending records, while they are matched.
CREATE TEMP TABLE candidates (
  state        TEXT NOT NULL,  -- 'pending', or of a finding: 'seen', 'missing' or 'resolved'
  number       INTEGER NOT NULL,
  last_walk    INTEGER,
  id           TEXT,
  natural_keys TEXT NOT NULL,  -- JSON: ever more detailed ones
  key          TEXT            -- the one that it is matched by
);

-- The findings of one list that a run would resolve.
CREATE TEMP TABLE missing (number INTEGER PRIMARY KEY, last_walk INTEGER NOT NULL);
`;
