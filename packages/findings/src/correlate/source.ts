// What a correlation reads: the open findings of a dataset, as facts.
import { type JsonObject, type Model, operationById, type Role } from "@threat-intel/model";
import type { Coverage, CoverageGap } from "../coverage/gaps.ts";
import { type Finding, isMoreSevere, type Tag } from "../finding.ts";
import type { Watchlists } from "../reading/context.ts";
import type { RecordFacts } from "../reading/facts.ts";
import { recordReader } from "../reading/read.ts";
import { needsAction } from "../store/conditions.ts";
import type { Database } from "../store/database.ts";

export type Rank = Pick<Finding, "severity" | "tags">;

export interface OpenFinding extends Rank {
  title: string;
  record: JsonObject;
  facts: RecordFacts;
  /** It is no longer work to do, but what it says of a host or of a field still holds. */
  isMarked: boolean;
}

export interface Source {
  dataset: string;
  /** Why the dataset cannot be relied on. Empty if the latest run read it, and recently. */
  gaps: Gap[];
  findings(): Iterable<OpenFinding>;
}

/** What a correlation lacked: a reading, a role that none of a dataset's records had, or what `message` says. */
export interface Gap extends Partial<CoverageGap> {
  dataset: string;
  role?: Role;
}

export interface Correlated<Entry> {
  entries: Entry[];
  gaps: Gap[];
}

export interface SourceContext {
  store: Database;
  /** With the roles that the last export knew. */
  model: Model;
  watchlists: Watchlists;
  coverage: Coverage;
}

type Row = Pick<OpenFinding, "severity" | "title"> & { tags: string; record: string; isMarked: 0 | 1 };

const openFindings = (): string => `
  SELECT severity, tags, title, record, NOT ${needsAction()} AS isMarked FROM event_log
  CROSS JOIN tracked ON tracked.number = event_log.finding AND tracked.event = sequence
  WHERE dataset = :dataset AND status = 'open'`;

export const gapsOf = (dataset: string, gap: CoverageGap | undefined): Gap[] =>
  gap ? [{ dataset, ...gap }] : [];

export function sourceOf({ store, model, watchlists, coverage }: SourceContext, dataset: string): Source {
  const operation = operationById(
    model,
    model.datasets.find(({ name }) => name === dataset)?.operationId ?? dataset,
  );
  const read = recordReader({ operation, watchlists });
  return {
    dataset,
    gaps: gapsOf(dataset, coverage.dataset(dataset)),
    *findings() {
      for (const { severity, title, ...row } of store.each<Row>(openFindings(), { dataset })) {
        const record: JsonObject = JSON.parse(row.record);
        const tags: Tag[] = JSON.parse(row.tags);
        yield { severity, tags, title, record, facts: read(record), isMarked: row.isMarked === 1 };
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
  gaps.push(...source.gaps);
  for (const finding of source.findings()) {
    for (const need of needs) {
      if (met.has(need)) continue;
      if (need.isMetBy(finding.facts)) met.add(need);
      else if (!finding.isMarked && !need.roles.some((role) => finding.facts.blankRoles.includes(role)))
        lacked.add(need);
    }
    yield finding;
  }
  const unmet = needs.filter((need) => lacked.has(need) && !met.has(need));
  gaps.push(...unmet.map(({ roles: [role] }) => ({ dataset, role })));
}

/** The same on every machine, which `localeCompare` is not. */
export const alphabetically = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Each value once, in alphabetical order. */
export const distinct = (values: (string | undefined)[]): string[] =>
  [...new Set(values)].filter((value) => value !== undefined).sort();

/** An entry that stands for several findings has the worst of their severities, and all of their tags. */
export function raise(entry: Rank, { severity, tags }: Rank): void {
  if (isMoreSevere(severity, entry.severity)) entry.severity = severity;
  if (tags.length > 0) entry.tags = [...new Set([...entry.tags, ...tags])].sort();
}
