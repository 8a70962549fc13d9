import type { Operation } from "@threat-intel/model";
import { HttpError, jsonResponse, type MockResponse } from "../http/message.ts";
import type { Fault } from "../scenario/format.ts";

function faultResponse({ status, body, retryAfter }: Fault, operation: Operation): MockResponse {
  const headers = { ...(retryAfter !== undefined && { "retry-after": retryAfter }) };
  if (body === undefined) return new HttpError(status ?? 500, {}, headers).toResponse(operation);
  if (typeof body !== "string") return jsonResponse(status ?? 200, body, headers);
  return {
    status: status ?? 200,
    headers: { "content-type": "text/plain; charset=utf-8", ...headers },
    body,
  };
}

const appliesTo = (fault: Fault, { id, method, path }: Operation): boolean =>
  fault.operation === "*" || fault.operation === id || fault.operation === `${method} ${path}`;

/** As opposed to a delay alone. */
const isFailure = ({ status, body, drop }: Fault): boolean =>
  status !== undefined || body !== undefined || drop !== undefined;

/** A scenario's fault, and how many requests it has counted. */
export type CountedFault = Fault & { requests: number };

/** Delays add up. Only the first failure that is due happens, and the later ones do not count the request. */
export function withFaults(faults: CountedFault[], operation: Operation, serve: () => MockResponse) {
  let failure: Fault | undefined;
  let delayMs = 0;
  for (const fault of faults) {
    if (!appliesTo(fault, operation) || (failure && isFailure(fault))) continue;
    const { skip = 0, times = Number.POSITIVE_INFINITY } = fault;
    fault.requests++;
    if (fault.requests <= skip || fault.requests > skip + times) continue;
    delayMs += fault.delayMs ?? 0;
    if (isFailure(fault)) failure = fault;
  }
  const takesEffect = failure?.drop === "after" || failure?.drop === "during";
  const response = failure && !takesEffect ? faultResponse(failure, operation) : serve();
  response.delayMs = delayMs;
  response.drop = failure?.drop;
  return response;
}
