// What an exchange cannot show. Each text is in the plural, since the verdict gives it with a count.
import { type Exchange, isSuccess, isUnread } from "../http/exchange.ts";
import type { HttpResponse } from "../http/transport.ts";
import type { SeenExchange, SeenRequest } from "./seen.ts";

/** The response, or else why it says nothing about the operation. */
export function relevantResponse({ request, response }: SeenExchange): HttpResponse | string {
  if (typeof response === "string") return response;
  const { status, headers } = response;
  if (status === 304) return "responses of 304 Not Modified";
  if (status === 206 && request.headers.range) return "responses to a request for a range";
  const isMoved = status >= 300 && status < 400 && headers.location?.endsWith(request.target);
  return isMoved ? "redirects to another base URL" : response;
}

/** The parts of an exchange that no check has seen. */
export function gapsIn(exchange: Exchange, seen: SeenRequest): string[] {
  const { operation, purpose } = exchange.request;
  const gaps = [
    seen.mayHideKey && operation.needsKey && "keys, which the recording leaves out",
    operation.requestBody && isUnread(seen) && "request bodies that could not be read",
    exchange.body === "too-large" && "response bodies over the limit",
    exchange.body === "unreadable" &&
      "response bodies that were left out, cut short or packed in an unknown way",
    purpose && isSuccess(exchange) && !isUnread(exchange) && "bodies that answer an invalid request",
  ];
  return gaps.filter((gap) => typeof gap === "string");
}
