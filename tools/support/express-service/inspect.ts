// What a test may learn from the database directly, to compare with what a client saw or left behind.
import type { Database } from "./database.ts";
import { watchesBinOf, watchesDomain } from "./scope.ts";

export interface Snapshot {
  groups: { workspace: number; id: string; name: string }[];
  entries: { workspace: number; id: number; watchlistid: string; kind: string; value: string }[];
}

export function takeSnapshot(db: Database): Snapshot {
  return {
    groups: db.all("SELECT workspace_id AS workspace, id, name FROM live_watchlists ORDER BY id"),
    entries: db.all(`
      SELECT workspace_id AS workspace, id, watchlist_id AS watchlistid, kind, value
      FROM live_entries ORDER BY id`),
  };
}

const IN_SCOPE = `WHERE ${watchesDomain("domain")}`;
const ON_HOST_IN_SCOPE = `JOIN hosts ON hosts.id = host_id ${IN_SCOPE}`;

const RECORDS = {
  credentials: `SELECT 1 FROM credentials JOIN people ON people.id = person_id ${IN_SCOPE}`,
  documents: `SELECT 1 FROM documents ${IN_SCOPE}`,
  cards: `SELECT 1 FROM cards WHERE ${watchesBinOf("number")}`,
  cves: `SELECT DISTINCT cve_id FROM cve_matches ${ON_HOST_IN_SCOPE}`,
  subdomains: `SELECT 1 FROM subdomains ${IN_SCOPE}`,
  hosts: `SELECT 1 FROM hosts ${IN_SCOPE}`,
  ports: `SELECT 1 FROM ports ${ON_HOST_IN_SCOPE}`,
  vulnerabilities: `SELECT 1 FROM vulnerabilities ${ON_HOST_IN_SCOPE}`,
  ransomGroups: "SELECT 1 FROM ransom_groups",
  ransomVictims: "SELECT 1 FROM ransom_victims",
};

export type RecordCounts = Record<keyof typeof RECORDS, number>;

export function countRecordsInScope(db: Database, workspace: number): RecordCounts {
  const counts = Object.entries(RECORDS).map(([kind, select]) => [kind, db.count(select, { workspace })]);
  return Object.fromEntries(counts) as RecordCounts;
}
