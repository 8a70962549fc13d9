// Sends the requests by which a server is learnt.

import type { ApiRequest, Exchange } from "../http/exchange.ts";
import { targetOf } from "../http/exchange.ts";
import { sendAside } from "../http/expect.ts";
import type { Session } from "../http/session.ts";

export type Send = (request: ApiRequest) => Promise<Exchange>;

/** Like `sendAside`, for reads, but sends each request only once. */
export function cachingProbe(session: Session): Send {
  const responses = new Map<string, Promise<Exchange>>();
  return (request) => {
    const response = responses.get(targetOf(request)) ?? sendAside(session, request);
    responses.set(targetOf(request), response);
    return response;
  };
}

/**
 * The parameters that are worth a request each. The likeliest comes first. The rest are first tried all at
 * once, since a server that ignores them together ignores each one.
 */
export async function* likeliestThenRest<Candidate>(
  candidates: Candidate[],
  changeAnything: (together: Candidate[]) => Promise<boolean>,
): AsyncGenerator<Candidate> {
  const [likeliest, ...rest] = new Set(candidates);
  if (likeliest !== undefined) yield likeliest;
  if (rest.length > 0 && (await changeAnything(rest))) yield* rest;
}
