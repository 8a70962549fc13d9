export const SCHEMA = `
  PRAGMA foreign_keys = ON;

  CREATE TABLE workspaces (id INTEGER PRIMARY KEY, api_key TEXT NOT NULL UNIQUE, user_id TEXT NOT NULL);

  CREATE TABLE watchlists (
    id TEXT PRIMARY KEY,
    workspace_id INTEGER NOT NULL REFERENCES workspaces,
    name TEXT NOT NULL,
    created_by TEXT NOT NULL,
    deleted_at TEXT
  );
  CREATE UNIQUE INDEX watchlist_names ON watchlists (workspace_id, name) WHERE deleted_at IS NULL;
  CREATE VIEW live_watchlists AS SELECT * FROM watchlists WHERE deleted_at IS NULL;

  CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workspace_id INTEGER NOT NULL REFERENCES workspaces,
    watchlist_id TEXT NOT NULL REFERENCES watchlists,
    kind TEXT NOT NULL,
    value TEXT NOT NULL COLLATE NOCASE,
    created_by TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    deleted_at TEXT
  );
  CREATE UNIQUE INDEX entry_values ON entries (workspace_id, kind, value) WHERE deleted_at IS NULL;
  CREATE VIEW live_entries AS SELECT * FROM entries WHERE deleted_at IS NULL;

  -- ON DELETE CASCADE never sees a soft delete.
  CREATE TRIGGER delete_entries_with_watchlist AFTER UPDATE OF deleted_at ON watchlists BEGIN
    UPDATE entries SET deleted_at = NEW.deleted_at WHERE watchlist_id = NEW.id AND deleted_at IS NULL;
  END;

  CREATE TABLE people (id TEXT PRIMARY KEY, full_name TEXT, email TEXT, domain TEXT, country TEXT);
  CREATE TABLE credentials (
    id INTEGER PRIMARY KEY, person_id TEXT REFERENCES people,
    password TEXT, login_url TEXT, stealer TEXT, found_at TEXT
  );
  CREATE TABLE documents (id INTEGER PRIMARY KEY, domain TEXT, file_name TEXT, bytes INTEGER, found_at TEXT);
  CREATE TABLE cards (
    id TEXT PRIMARY KEY, person_id TEXT REFERENCES people,
    number TEXT, expiry TEXT, bank TEXT, brand TEXT, found_at TEXT
  );

  CREATE TABLE subdomains (id INTEGER PRIMARY KEY, domain TEXT, name TEXT);
  CREATE TABLE hosts (id INTEGER PRIMARY KEY, domain TEXT, name TEXT, address TEXT);
  CREATE TABLE ports (id INTEGER PRIMARY KEY, host_id INTEGER REFERENCES hosts, number INTEGER, service TEXT);
  CREATE TABLE vulnerabilities (
    id INTEGER PRIMARY KEY, host_id INTEGER REFERENCES hosts, template TEXT, severity TEXT, type TEXT
  );
  CREATE TABLE cves (id TEXT PRIMARY KEY, severity TEXT);
  CREATE TABLE cve_matches (cve_id TEXT REFERENCES cves, host_id INTEGER REFERENCES hosts);

  CREATE TABLE ransom_groups (id INTEGER PRIMARY KEY, name TEXT UNIQUE COLLATE NOCASE, first_seen TEXT);
  CREATE TABLE ransom_victims (
    id INTEGER PRIMARY KEY, group_id INTEGER REFERENCES ransom_groups,
    organisation TEXT, country TEXT, sector TEXT, posted_at TEXT
  );
`;
