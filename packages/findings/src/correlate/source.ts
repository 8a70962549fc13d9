// What a correlation reads: the open findings of a dataset, as facts.
import { type Model, operationById, type Role } from "@threat-intel/model";
import type { Finding } from "../finding.ts";
import type { Watchlists } from "../reading/context.ts";
import type { RecordFacts } from "../reading/facts.ts";
import { recordReader } from "../reading/read.ts";
import { needsAction } from "../store/conditions.ts";
import type { Database } from "../store/database.ts";
import { storedDatasets } from "../store/datasets.ts";

export type OpenFinding = Pick<Finding, "severity" | "title"> & { facts: RecordFacts };

export interface Source {
  dataset: string;
  wasReadInFull: boolean;
  /** A marked finding needs no action, but a marked host or group still says what its names are. */
  findings(options?: { withMarked: boolean }): Iterable<OpenFinding>;
}

/** What a correlation lacked: a whole dataset, a role that none of its records had, or what `message` says. */
export interface Gap {
  dataset: string;
  role?: Role;
  message?: string;
}

export interface Correlated<Entry> {
  entries: Entry[];
  gaps: Gap[];
}

const openFindings = (withMarked: boolean): string => `
  SELECT severity, title, record FROM event_log
  CROSS JOIN tracked ON tracked.number = event_log.finding AND tracked.event = sequence
  WHERE dataset = :dataset AND ${withMarked ? "status = 'open'" : needsAction()}`;

export function sourceOf(store: Database, model: Model, dataset: string, watchlists: Watchlists): Source {
  const operation = operationById(
    model,
    model.datasets.find(({ name }) => name === dataset)?.operationId ?? dataset,
  );
  const read = recordReader({ operation, watchlists });
  return {
    dataset,
    wasReadInFull: storedDatasets(store).some(({ name, readInFullAt }) => name === dataset && readInFullAt),
    *findings({ withMarked } = { withMarked: false }) {
      for (const row of store.each<Omit<OpenFinding, "facts"> & { record: string }>(
        openFindings(withMarked),
        {
          dataset,
        },
      )) {
        yield { severity: row.severity, title: row.title, facts: read(JSON.parse(row.record)) };
      }
    },
  };
}

export interface Need {
  /** The role that gives it, followed by any others that would do instead. */
  roles: [Role, ...Role[]];
  isMetBy(facts: RecordFacts): boolean;
}

/**
 * Yields the source's findings, and then adds to `gaps` what they lacked: each need that no record had a value
 * for. A field that is there but blank in every record, such as a CVE's `matched_assets: []`, is no gap.
 */
export function* findingsNeeding(source: Source, needs: Need[], gaps: Gap[]): Iterable<OpenFinding> {
  const { dataset } = source;
  const met = new Set<Need>();
  const lacked = new Set<Need>();
  let hasFindings = false;
  for (const finding of source.findings()) {
    hasFindings = true;
    for (const need of needs) {
      if (met.has(need)) continue;
      if (need.isMetBy(finding.facts)) met.add(need);
      else if (!need.roles.some((role) => finding.facts.blankRoles.includes(role))) lacked.add(need);
    }
    yield finding;
  }
  // No findings is good news only from a list that was read to its end.
  if (!hasFindings && !source.wasReadInFull) gaps.push({ dataset });
  const unmet = needs.filter((need) => lacked.has(need) && !met.has(need));
  gaps.push(...unmet.map(({ roles: [role] }) => ({ dataset, role })));
}

/** The same on every machine, which `localeCompare` is not. */
export const alphabetically = (a: string, b: string): number => Number(a > b) - Number(a < b);
