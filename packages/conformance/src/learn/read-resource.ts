// Learns an operation that is not paged: a single resource, or a watchlist's plain array.
import { type OperationProfile, valueAt } from "@threat-intel/model";
import type { Observation } from "@threat-intel/profiling";
import { findVolatile, resourcePath } from "@threat-intel/profiling";
import type { ApiRequest, Exchange } from "../http/exchange.ts";
import { sendAside } from "../http/expect.ts";
import type { Session } from "../http/session.ts";
import { firstResponses } from "./first-responses.ts";

export async function readResource(
  session: Session,
  requests: [ApiRequest, ...ApiRequest[]],
  known: OperationProfile,
): Promise<Observation> {
  const { operation } = requests[0];
  const send = (request: ApiRequest): Promise<Exchange> => sendAside(session, request);
  const responses = await firstResponses(requests.slice(0, 10), send, (found) => found.length > 0);
  const [{ json, request }] = responses as [Exchange];
  const isOpen = operation.envelope === "single" && operation.stated.response !== "layout";
  const knownPath = valueAt(json, known.recordPath ?? []) === undefined ? undefined : known.recordPath;
  const recordPath = isOpen ? (knownPath ?? resourcePath(json)) : operation.dialect.recordPath;
  const recordsOf = (body: unknown): unknown[] => {
    const content = valueAt(body, recordPath);
    return operation.isList && Array.isArray(content) ? content : [content];
  };
  const rereader = {
    readAgain: async () => recordsOf((await send(request)).json),
    wait: (ms: number) => session.wait(ms),
  };
  const volatile = operation.category ? await findVolatile(recordsOf(json), rereader) : [];
  return {
    operation,
    recordPath,
    records: responses.flatMap((each) => recordsOf(each.json)),
    volatile,
    gaps: [],
  };
}
