// Learns a paged list, starting with where its records are.
import { type Operation, valueAt } from "@threat-intel/model";
import { type Observation, possibleListPaths, quotedList, setting, unseen } from "@threat-intel/profiling";
import { recordsAt } from "../discovery/dialect-walk.ts";
import type { DialectPage } from "../discovery/next-page.ts";
import type { ApiRequest, Exchange } from "../http/exchange.ts";
import type { Session } from "../http/session.ts";
import { exploreList, type ListReader } from "./explore-list.ts";
import { firstResponses } from "./first-responses.ts";
import { cachingProbe } from "./probe.ts";

const ENOUGH_RECORDS = 30;
const MAX_PATHS_TRIED = 3;

const firstPagesAt = (responses: Exchange[], recordPath: string): DialectPage[] =>
  responses.flatMap((exchange) => {
    const records = recordsAt(exchange, recordPath);
    return records ? [{ exchange, records, index: 0, offset: 0 }] : [];
  });

function listPaths({ stated, dialect }: Operation, responses: Exchange[], knownPath?: string): string[] {
  const bodies = responses.map(({ json }) => json);
  const isStated = stated.response === "layout";
  const given = isStated ? dialect.recordPath : knownPath;
  if (given !== undefined && bodies.some((body) => Array.isArray(valueAt(body, given)))) return [given];
  return isStated ? [] : possibleListPaths(bodies);
}

function withoutPath(operation: Operation, paths: string[]): Observation {
  const isAmbiguous = paths.length > 0;
  return unseen(operation, "recordPath", {
    problem: isAmbiguous ? `${quotedList(paths)} could each be the list.` : "No array of records was found.",
    remedy: `Add the right path, as in ${setting("recordPath", paths[0] ?? "PATH")}, and learn again.`,
  });
}

export async function readList(
  session: Session,
  requests: [ApiRequest, ...ApiRequest[]],
  known: ListReader["known"],
): Promise<Observation> {
  const { operation } = requests[0];
  const reader = { session, known, send: cachingProbe(session) };
  const isEnough = (found: Exchange[]): boolean => {
    const pages = listPaths(operation, found, known.recordPath).flatMap((path) => firstPagesAt(found, path));
    return pages.flatMap(({ records }) => records).length >= ENOUGH_RECORDS;
  };
  const responses = await firstResponses(requests, reader.send, isEnough);
  const paths = listPaths(operation, responses, known.recordPath);
  const explore = (path: string) => exploreList(reader, path, firstPagesAt(responses, path) as [DialectPage]);
  const readings = paths.length > MAX_PATHS_TRIED ? [] : await Promise.all(paths.map(explore));
  // Of several arrays, the list is the one that can be paged.
  const [only, ...rivals] = paths.length > 1 ? readings.filter(({ paging }) => paging) : readings;
  return only && rivals.length === 0 ? only : withoutPath(operation, paths);
}
