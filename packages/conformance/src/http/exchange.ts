// A request with its response, and what can be read from the pair.
import { isObject, type Model, mapValues, type Operation, oncePer, stringsIn } from "@threat-intel/model";
import { fieldOf } from "../json.ts";
import type { KeyName } from "./keys.ts";
import { type HttpResponse, MAX_BODY_MIB } from "./transport.ts";

export type Params = Record<string, string>;

export interface ApiRequest {
  operation: Operation;
  params?: Params;
  /** A path and query to send in place of the operation's path and `params`. */
  target?: string;
  body?: unknown;
  /** Text to send as it is, in place of `body`. */
  rawBody?: string;
  /** The run's own group that the body names. It is gone by the time that a report is read. */
  ownGroupId?: string;
  /** By default the valid key, if the operation needs one. */
  key?: KeyName;
  /**
   * By default the request is valid, and every check may judge the response.
   * - `unstated`: the specification does not say what the response is, so only a 5xx and an error body count.
   * - `aside`: only the check that sent it judges the response.
   * - `cleanup`: nothing judges the response, and it is sent even after the run was stopped.
   */
  purpose?: "unstated" | "aside" | "cleanup";
  /** For a write that is not safe to send twice: whether the failed attempt stored nothing. */
  mayRepeat?: (failed: HttpResponse) => Promise<boolean>;
  /** It was refused, and the same request with another test value was accepted. */
  hadRefusedValue?: boolean;
  /** For someone else's request: how each part that was looked at departs from the contract. Empty if it does not. */
  mistakes?: Partial<Record<"route" | "key" | "parameters" | "body", string>>;
}

export interface Exchange extends HttpResponse {
  request: ApiRequest;
  /** It failed, and a later attempt did not. */
  wasCleared?: boolean;
  /** An earlier attempt failed, and may have been applied. */
  isRetry: boolean;
}

export const isSuccess = ({ status }: HttpResponse): boolean => status >= 200 && status < 300;

export const isUnread = ({ body }: Pick<HttpResponse, "body">): boolean =>
  body === "too-large" || body === "unreadable";

/** The request was valid, and its response is there to be judged. */
export const isUsableResponse = (exchange: Exchange): boolean =>
  !exchange.request.purpose && isSuccess(exchange) && !isUnread(exchange);

/** For what several checks need from one exchange. It is worked out once, and goes when the exchange does. */
export const oncePerExchange = <Result>(
  derive: (exchange: Exchange) => Result,
): ((exchange: Exchange) => Result) => oncePer(derive);

/** No response, a timeout or a 5xx: worth a retry, and a write may have been applied. */
export const isServerFailure = ({ status }: Pick<HttpResponse, "status">): boolean =>
  status === 0 || status === 408 || status === 425 || status >= 500;

export const isClientError = (response: HttpResponse): boolean =>
  response.status >= 400 && !isServerFailure(response);

/** A status that a gateway gives on its own, with a body of its own. */
export const isFromGateway = ({ status }: HttpResponse): boolean =>
  [408, 413, 414, 425, 429, 431, 502, 503, 504].includes(status) || (status >= 520 && status <= 530);

/** Whether the server's own words match. An echo of a parameter, such as billing.example.com, is not its own. */
export function mentions({ json, request }: Exchange, words: RegExp): boolean {
  const echoes = Object.values(request.params ?? {})
    .flatMap((value) => [value, ...value.split("@").slice(1)])
    .filter((value) => words.test(value));
  const withoutEchoes = (text: string): string =>
    echoes.reduce((rest, echo) => rest.replaceAll(echo, ""), text);
  return stringsIn(json).some((text) => words.test(withoutEchoes(text)));
}

export const isBillingRefusal = (exchange: Exchange): boolean =>
  exchange.status === 402 || (exchange.status === 403 && mentions(exchange, /billing|unpaid|subscription/i));

export const quotaCodeOf = ({ entryKinds }: Model, { json }: HttpResponse): string | undefined =>
  entryKinds.find(({ quotaCode }) => quotaCode && quotaCode === fieldOf(json, "error"))?.quotaCode;

export function describeResponse({ status, body }: HttpResponse): string {
  if (body === "timed-out") return "no response came in time (see --timeout)";
  if (body === "dropped") return "the connection broke before the response was complete";
  if (body === "too-large") {
    return `the response is over ${MAX_BODY_MIB} MiB or nested too deep, and was not read`;
  }
  if (body === "unreadable") return `the status is ${status}, and the body could not be read`;
  if (status >= 300 && status < 400) return `the status is ${status}, a redirect, which is not followed`;
  return `the status is ${status}${body === "not-json" ? " and the body is not JSON" : ""}`;
}

const MAX_REASON_LENGTH = 200;

/** The texts of an error body. A field's name stays with its complaint, as in `bin: must start with 2 to 6`. */
function reasonsIn(value: unknown, name = ""): string[] {
  if (typeof value === "string")
    return [/^(error|message|msg|details?|)$/.test(name) ? value : `${name}: ${value}`];
  if (Array.isArray(value)) return value.flatMap((item) => reasonsIn(item, name));
  return isObject(value) ? Object.entries(value).flatMap(([key, member]) => reasonsIn(member, key)) : [];
}

/** With the server's own words. Only for a watchlist write, whose errors hold no leaked data, and before `scrub`. */
export function describeRefusal(exchange: Exchange): string {
  const reason = isClientError(exchange) ? reasonsIn(exchange.json).join("; ") : "";
  // Whole words only, so that the cut cannot leave part of a key that `scrub` would not know.
  const shown =
    reason.length > MAX_REASON_LENGTH ? reason.slice(0, MAX_REASON_LENGTH).replace(/\S*$/, "…") : reason;
  return describeResponse(exchange) + (shown ? `, and the server says "${shown}"` : "");
}

export function targetOf({ operation, params = {}, target }: ApiRequest): string {
  if (target !== undefined) return target;
  const path = operation.path.replace(/\{(.+?)\}/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ""),
  );
  const query = Object.entries(params)
    .filter(([name]) => !operation.path.includes(`{${name}}`))
    .map(([name, value]) => `${encodeURIComponent(name)}=${encodeURIComponent(value)}`);
  return query.length > 0 ? `${path}?${query.join("&")}` : path;
}

export const keyOf = ({ operation, key }: ApiRequest): KeyName =>
  key ?? (operation.needsKey ? "valid" : "none");

export const hasBadKey = (request: ApiRequest): boolean =>
  request.operation.needsKey && !["valid", "other"].includes(keyOf(request));

export const bodyTextOf = ({ body, rawBody }: ApiRequest): string | undefined =>
  rawBody ?? (body === undefined ? undefined : JSON.stringify(body));

const [MAX_KEPT_TEXT, MAX_KEPT_ITEMS] = [500, 20];

/** A small copy of a body, with the same types at the top. */
function shortened(value: unknown, depth: number): unknown {
  // Slicing alone would keep the whole text alive.
  if (typeof value === "string") return Buffer.from(value.slice(0, MAX_KEPT_TEXT)).toString();
  const count = depth > 0 ? MAX_KEPT_ITEMS : 0;
  if (Array.isArray(value)) return value.slice(0, count).map((item) => shortened(item, depth - 1));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).filter(([name], index) => index < count || name === "error");
  return mapValues(Object.fromEntries(entries), (child) => shortened(child, depth - 1));
}

/** What is worth keeping until the end of a run. Records are not: memory must not grow with them. */
export function withoutRecords(exchange: Exchange): Exchange {
  const hasRecords = isSuccess(exchange) && exchange.request.operation.isRead;
  return { ...exchange, headers: {}, json: hasRecords ? undefined : shortened(exchange.json, 3) };
}
