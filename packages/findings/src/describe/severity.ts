// How severe a finding is: what the record says, or else what its kind of record deserves.
import { ownValue } from "@threat-intel/model";
import type { Severity } from "../finding.ts";
import type { DatasetContext } from "../reading/context.ts";
import type { RoleReader } from "../reading/roles.ts";
import { victimMatcher } from "../reading/watchlist-match.ts";

const BY_WORD: Record<string, Severity> = {
  critical: "critical",
  high: "high",
  important: "high",
  medium: "medium",
  moderate: "medium",
  low: "low",
  info: "info",
  informational: "info",
  none: "info",
};

/** The least CVSS score of each severity. */
const BY_SCORE: [number, Severity][] = [
  [9, "critical"],
  [7, "high"],
  [4, "medium"],
  [0.1, "low"],
  [0, "info"],
];

/** For a record that states none, by the name of its schema. */
const BY_RECORD: Record<string, Severity> = {
  Credential: "high",
  PaymentCard: "high",
  LeakedDocument: "medium",
  Subdomain: "info",
  Host: "info",
  Port: "info",
  RansomGroup: "info",
  RansomVictim: "info",
};

function statedSeverity(text: string): Severity | undefined {
  const word = text.trim().toLowerCase();
  // A whole number may be on any scale, such as 1 to 5 in either direction.
  const isScore = /^(\d\.\d|10\.0)$/.test(word);
  return isScore ? BY_SCORE.find(([least]) => Number(word) >= least)?.[1] : ownValue(BY_WORD, word);
}

export function severityReader(
  { operation, watchlists }: DatasetContext,
  roles: RoleReader,
): (record: unknown) => Severity {
  const recordName = operation.success.recordName ?? "";
  const usual = ownValue(BY_RECORD, recordName) ?? "unknown";
  const matchesWatchlist = recordName === "RansomVictim" ? victimMatcher(operation, watchlists) : undefined;
  return (record) => {
    if (matchesWatchlist?.(record)) return "high";
    return statedSeverity(roles.text(record, "severity") ?? "") ?? usual;
  };
}
