// Which findings a command is about.
import { isDay } from "@threat-intel/model";
import { FindingsError } from "../errors.ts";
import {
  EVENT_TYPES,
  type EventType,
  SEVERITIES,
  type Severity,
  severitiesFrom,
  TAGS,
  type Tag,
  TRIAGES,
  type Triage,
} from "../finding.ts";
import { currentTriage } from "../store/conditions.ts";
import type { Database, Parameters } from "../store/database.ts";
import { lastEventBefore } from "../store/events.ts";
import { lastEventBeforeLastRun } from "../store/runs.ts";

/** A finding must pass every filter that is given, and a list by any one of its values. */
export interface FindingsFilter {
  datasets?: readonly string[] | undefined;
  status?: "open" | "resolved" | undefined;
  /** Only findings with an event since a day (YYYY-MM-DD, in UTC), in the last days (`7d`) or in the `last-run`. */
  since?: string | undefined;
  minSeverity?: Severity | undefined;
  /** Text in the title or in a value of the record, in any case and with or without accents. */
  match?: string | undefined;
  /** Domains or BINs that lists were requested for. */
  scopes?: readonly string[] | undefined;
  /** By name. */
  groups?: readonly string[] | undefined;
  tags?: readonly Tag[] | undefined;
  /** The latest event or, with `since`, any event since then. */
  events?: readonly EventType[] | undefined;
  /** `none` is a finding with no mark, or with one that has lapsed. */
  triage?: Triage | "none" | undefined;
}

/** A query's `FROM` and `WHERE`, in which `event_log` is each finding's latest event. */
export interface Selection {
  sql: string;
  parameters: Parameters;
}

const DAY_MS = 86_400_000;

function checkChoices(
  name: string,
  values: readonly unknown[] | undefined,
  choices: readonly string[],
): void {
  if (values?.some((value) => value !== undefined && !choices.includes(value as string))) {
    throw new FindingsError(`${name} must be one of ${choices.join(", ")}.`);
  }
}

export function checkFilter({ status, since, minSeverity, tags, events, triage }: FindingsFilter): void {
  if (status !== undefined && !["open", "resolved"].includes(status)) {
    throw new FindingsError("status must be open or resolved.");
  }
  if (since !== undefined && !/^(last-run|[1-9]\d{0,3}d)$/.test(since) && !isDay(since)) {
    throw new FindingsError("since must be last-run, a number of days such as 7d, or a day as YYYY-MM-DD.");
  }
  checkChoices("minSeverity", [minSeverity], SEVERITIES);
  checkChoices("tags", tags, TAGS);
  checkChoices("events", events, EVENT_TYPES);
  checkChoices("triage", [triage], ["none", ...TRIAGES]);
}

function lastEventLeftOut(store: Database, since: string | undefined): number {
  if (since === undefined) return 0;
  if (since === "last-run") return lastEventBeforeLastRun(store);
  if (isDay(since)) return lastEventBefore(store, since);
  // Today is the last of the days, as in the report.
  const first = new Date(Date.now() - (Number.parseInt(since, 10) - 1) * DAY_MS);
  return lastEventBefore(store, first.toISOString().slice(0, 10));
}

const among = (name: string): string => `IN (SELECT value FROM json_each(:${name}))`;
const hasAny = (column: string): string =>
  `EXISTS (SELECT 1 FROM json_each(event_log.${column}) WHERE value ${among(column)})`;

const HAD_EVENT = `tracked.number IN (SELECT finding FROM event_log WHERE sequence > :after AND type ${among("events")})`;

// It starts from the event log, so that `since` reads only the end of it.
const FINDINGS_SINCE = `
  FROM event_log
  CROSS JOIN tracked ON tracked.number = event_log.finding AND tracked.event = sequence
  CROSS JOIN lists ON lists.number = tracked.list
  WHERE sequence > :after`;

/** It takes scopes and groups as they are spelt in the store. */
export function selectionOf(store: Database, filter: Omit<FindingsFilter, "match">): Selection {
  const { datasets, status, since, minSeverity, scopes, groups, tags, events, triage } = filter;
  const conditions = [FINDINGS_SINCE];
  const parameters: Parameters = { after: lastEventLeftOut(store, since) };
  function narrow(name: string, value: string | readonly string[] | undefined, condition: string): void {
    if (value === undefined) return;
    parameters[name] = typeof value === "string" ? value : JSON.stringify(value);
    conditions.push(condition);
  }
  narrow("datasets", datasets, `event_log.dataset ${among("datasets")}`);
  narrow("status", status, "status = :status");
  narrow("severities", minSeverity && severitiesFrom(minSeverity), `severity ${among("severities")}`);
  narrow("scopes", scopes, `scope ${among("scopes")}`);
  narrow("groups", groups, hasAny("groups"));
  narrow("tags", tags, hasAny("tags"));
  narrow("events", events, since === undefined ? `type ${among("events")}` : HAD_EVENT);
  narrow("triage", triage, `coalesce(${currentTriage()}, 'none') = :triage`);
  return { sql: conditions.join(" AND "), parameters };
}
