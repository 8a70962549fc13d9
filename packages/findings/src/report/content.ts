// Everything that a report says, read from the store.
import type { Model } from "@threat-intel/model";
import { wordsOf } from "@threat-intel/profiling";
import { type Correlations, correlate } from "../correlate/correlate.ts";
import type { Gap } from "../correlate/source.ts";
import type { Fingerprint } from "../redact/fingerprint.ts";
import type { Database } from "../store/database.ts";
import { lastEventBefore } from "../store/events.ts";
import { readCounts } from "./counts.ts";
import { firstDay, type OpenOnDay, readHistory } from "./history.ts";
import { type FindingLists, readLists } from "./lists.ts";
import type { CorrelationGap, ReportData } from "./types.ts";

/** The page says more of each correlation than the JSON does. */
export interface PageContent {
  data: ReportData;
  correlations: Correlations;
  history: OpenOnDay[];
  lists: FindingLists;
  firstDay: string | undefined;
}

export interface ReportSource {
  store: Database;
  model: Model;
  fingerprint: Fingerprint;
  since: string;
  generatedAt: string;
}

function describeGap({ dataset, role, message }: Gap): string {
  if (message) return message;
  if (!role) return `The dataset ${dataset} has not been exported into this folder, or its export failed.`;
  return `No field of ${dataset} is known to hold the ${wordsOf(role)}. Give one the role "${role}" in a profile, and export again.`;
}

function gapsIn(correlations: Correlations): CorrelationGap[] {
  const names = Object.keys(correlations) as (keyof Correlations)[];
  return names.flatMap((correlation) =>
    correlations[correlation].gaps.map((gap) => ({
      correlation,
      dataset: gap.dataset,
      role: gap.role ?? null,
      message: describeGap(gap),
    })),
  );
}

export function readContent({ store, model, fingerprint, since, generatedAt }: ReportSource): PageContent {
  const period = { since, today: generatedAt.slice(0, 10), after: lastEventBefore(store, since) };
  const correlations = correlate(store, model, fingerprint);
  const { reusedPasswords, exposedHosts, ransomwareMatches } = correlations;
  const data: ReportData = {
    version: 1,
    generatedAt,
    since,
    ...readCounts(store, period.after),
    reusedPasswords: reusedPasswords.entries.map(({ accounts }) => ({ accounts })),
    exposedHosts: exposedHosts.entries.map(({ host, severity, ports }) => ({ host, severity, ports })),
    ransomwareMatches: ransomwareMatches.entries.map(({ victim, match }) => ({
      victim,
      matched: match.value,
    })),
    watchedGroups: ransomwareMatches.byWatchedGroup,
    gaps: gapsIn(correlations),
  };
  return {
    data,
    correlations,
    history: readHistory(store, period, data.counts.bySeverity),
    lists: readLists(store, period),
    firstDay: firstDay(store),
  };
}
