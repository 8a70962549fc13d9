// Everything that a report says, read from the store.
import type { Model } from "@threat-intel/model";
import { wordsOf } from "@threat-intel/profiling";
import { type Correlations, correlate } from "../correlate/correlate.ts";
import type { Gap } from "../correlate/source.ts";
import { type Coverage, coverageOf } from "../coverage/gaps.ts";
import type { Fingerprint } from "../redact/fingerprint.ts";
import { storedCatalogue } from "../store/catalogue.ts";
import type { Database } from "../store/database.ts";
import { lastEventBefore } from "../store/events.ts";
import { readCounts } from "./counts.ts";
import { firstDay, type OpenOnDay, readHistory } from "./history.ts";
import { type FindingLists, readLists } from "./lists.ts";
import type { DatasetCounts, ReportData, ReportGap } from "./types.ts";

/** The page says more of each correlation than the JSON does. */
export interface PageContent {
  folder: string;
  data: ReportData;
  correlations: Correlations;
  history: OpenOnDay[];
  lists: FindingLists;
  firstDay: string | undefined;
}

export interface ReportSource {
  /** An absolute path. */
  folder: string;
  store: Database;
  model: Model;
  fingerprint: Fingerprint;
  since: string;
  generatedAt: string;
  maxAgeMs: number | undefined;
}

const missingRole = (dataset: string, role: string): string =>
  `No field of ${dataset} is known to hold the ${wordsOf(role)}. Give one the role "${role}" in a profile, and export again.`;

export const describeGap = ({ dataset, role, reason, message }: Gap): ReportGap => ({
  dataset,
  role: role ?? null,
  reason: reason ?? null,
  message: message ?? missingRole(dataset, String(role)),
});

function gapsIn(correlations: Correlations): Pick<ReportData, "gaps" | "workListGaps"> {
  const gapsOf = (name: keyof Correlations): ReportGap[] => correlations[name].gaps.map(describeGap);
  const named = ["reusedPasswords", "exposedHosts", "ransomwareMatches"] as const;
  const workLists = ["leakedAccounts", "infectedDevices", "patchList", "cardsByBin"] as const;
  return {
    gaps: named.flatMap((correlation) =>
      gapsOf(correlation === "exposedHosts" ? "patchList" : correlation).map((gap) => ({
        correlation,
        ...gap,
      })),
    ),
    workListGaps: workLists.flatMap((list) => gapsOf(list).map((gap) => ({ list, ...gap }))),
  };
}

/** A dataset for which nothing was ever watched is a choice, and no cause for a warning. */
function warningsOf(coverage: Coverage, datasets: DatasetCounts[]): string[] {
  const unread = datasets
    .filter(({ gap }) => gap && gap.reason !== "no-inputs")
    .map(({ dataset }) => dataset);
  return [
    ...[coverage.run()?.message ?? []].flat(),
    ...(unread.length > 0
      ? [`These were not read in full lately, so their counts may be wrong: ${unread.join(", ")}.`]
      : []),
  ];
}

function entriesIn(correlations: Correlations) {
  const { leakedAccounts, infectedDevices, patchList, cardsByBin, reusedPasswords, ransomwareMatches } =
    correlations;
  return {
    leakedAccounts: leakedAccounts.entries.map(({ account, sites, tags }) => ({ account, sites, tags })),
    infectedDevices: infectedDevices.entries.map(({ device, malware, accounts, tags }) => ({
      device,
      malware,
      accounts,
      tags,
    })),
    patchList: patchList.entries.map(({ host, severity, flaws, ports, tags }) => ({
      host,
      severity,
      flaws,
      ports,
      tags,
    })),
    cardsByBin: cardsByBin.entries,
    reusedPasswords: reusedPasswords.entries.map(({ accounts }) => ({ accounts })),
    exposedHosts: patchList.entries.flatMap(({ host, severity, ports }) =>
      (severity === "critical" || severity === "high") && ports.length > 0 ? { host, severity, ports } : [],
    ),
    ransomwareMatches: ransomwareMatches.entries.map(({ victim, match }) => ({
      victim,
      matched: match.value,
    })),
    watchedGroups: ransomwareMatches.byWatchedGroup,
  } satisfies Partial<ReportData>;
}

export function readContent(source: ReportSource): PageContent {
  const { folder, store, model, fingerprint, since, generatedAt, maxAgeMs } = source;
  const period = { since, today: generatedAt.slice(0, 10), after: lastEventBefore(store, since) };
  const coverage = coverageOf(store, { maxAgeMs });
  const correlations = correlate({ store, model, coverage }, fingerprint);
  const { counts, datasets } = readCounts(store, period.after, coverage);
  const lists = readLists(store, folder, period);
  const catalogue = storedCatalogue(store);
  const findings = {
    urgent: lists.urgent.count,
    newOrReopened: lists.appeared.count,
    worse: lists.worse.count,
    resolved: lists.resolved.count,
    marked: lists.marked.count,
  };
  const data: ReportData = {
    version: 1,
    generatedAt,
    since,
    warnings: warningsOf(coverage, datasets),
    counts: { ...counts, findings },
    datasets,
    ...entriesIn(correlations),
    exploitedCatalogue: catalogue ? { date: catalogue.date } : null,
    ...gapsIn(correlations),
  };
  const history = readHistory(store, period, counts.bySeverity);
  return { folder, data, correlations, history, lists, firstDay: firstDay(store) };
}
