// How severe a finding is: what the record says, or else what its kind of record deserves.
import { ownValue } from "@threat-intel/model";
import type { Severity } from "../finding.ts";
import type { DatasetContext } from "../reading/context.ts";
import type { RecordFacts } from "../reading/facts.ts";
import { victimMatcher } from "../reading/watchlist-match.ts";
import { shortened } from "../shortened.ts";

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

export function severityReader({ operation, watchlists }: DatasetContext): (facts: RecordFacts) => Severity {
  const usual = ownValue(BY_RECORD, operation.success.recordName ?? "") ?? "unknown";
  const matchOf = victimMatcher(watchlists);
  return (facts) => (matchOf(facts) ? "high" : (facts.severities.map(statedSeverity).find(Boolean) ?? usual));
}

const MAX_NAMED = 10;
const MAX_NAME_LENGTH = 40;

/** Collects the severities that mean nothing to the toolkit. Their findings would never alert, in silence. */
export class UnknownSeverities {
  readonly #values = new Set<string>();

  add({ severities }: RecordFacts): void {
    const [value] = severities;
    if (!value || /^unknown$/i.test(value) || severities.some(statedSeverity)) return;
    if (this.#values.size < MAX_NAMED) this.#values.add(JSON.stringify(shortened(value, MAX_NAME_LENGTH)));
  }

  warning(dataset: string): string | undefined {
    const values = [...this.#values].sort();
    if (values.length === 0) return undefined;
    return `${dataset}: findings of severity ${values.join(", ")} cannot be ranked, so they never alert. Map each in a profile of version 2, on the severity's field: "severities": { ${values[0]}: "high" }`;
  }
}
