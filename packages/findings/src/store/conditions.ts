// SQL that every list of findings shares, so that their counts and their orders agree.
import { SEVERITIES } from "../finding.ts";

export const today = (): string => new Date().toISOString().slice(0, 10);

/** The mark of a row of `tracked`. NULL if it has none, or if its day has come. */
export const currentTriage = (): string => `iif(tracked.mark IS NULL, NULL, (
  SELECT triage FROM marks WHERE marks.number = tracked.mark AND (until IS NULL OR until > '${today()}')))`;

/** Of a row of `tracked`. */
export const needsAction = (): string => `(tracked.status = 'open' AND ${currentTriage()} IS NULL)`;

/** 0 for the most severe. */
export const severityRank = (column: string): string =>
  `CASE ${column} ${SEVERITIES.map((severity, rank) => `WHEN '${severity}' THEN ${rank}`).join(" ")} END`;

/** Of rows of `event_log`. It is the order of `byPriority`. */
export const PRIORITY_ORDER = `event_log.tags = '[]', ${severityRank("event_log.severity")}, event_log.amount DESC`;
