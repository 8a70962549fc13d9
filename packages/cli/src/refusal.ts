// The reasons that a validator gives beside its `error` and `message`, which the client's errors leave out.
import { ApiError } from "@threat-intel/client";
import { createRedactor } from "@threat-intel/findings";
import { isObject } from "@threat-intel/model";

const MAX = { reasons: 5, depth: 4, length: 160 };
/** Under these keys a validator repeats what it was sent, or describes the exchange and not the fault. */
const NO_REASON =
  /^(input|value|received|rejected_?value|body|headers|ctx|url|stack|trace|type|code|status|timestamp|instance|request_?id|trace_?id)$/i;
/** Keys that only hold reasons, and name no field. */
const WRAPPER = /^(details?|errors?|fields|issues|messages?|msg|non_field_errors|field_?errors)$/i;
const NAMES_THE_FIELD = /^(field|path|loc|param|property)$/;

function reasonsIn(value: unknown, field: string, depth: number): string[] {
  if (typeof value === "string") return [field ? `${field}: ${value}` : value];
  if (depth > MAX.depth) return [];
  if (Array.isArray(value))
    return value.slice(0, MAX.reasons).flatMap((item) => reasonsIn(item, field, depth + 1));
  const members = Object.entries(isObject(value) ? value : {}).filter(([key]) => !NO_REASON.test(key));
  const [, named] = (depth > 0 && members.find(([key]) => NAMES_THE_FIELD.test(key))) || [];
  const ownField = [named].flat().findLast((name) => typeof name === "string") ?? field;
  return members
    .filter(([key]) => !NAMES_THE_FIELD.test(key))
    .flatMap(([key, member]) => reasonsIn(member, WRAPPER.test(key) ? ownField : key, depth + 1));
}

/** Such as `domain: Must be a host name`, without secrets. Empty for any error but a refused request. */
export function reasonsForRefusal(error: unknown): string[] {
  if (!(error instanceof ApiError && error.reason === "request_refused" && isObject(error.body))) return [];
  const isShown = ([key, value]: [string, unknown]): boolean =>
    (key === "error" || key === "message") && typeof value === "string";
  const rest = Object.fromEntries(Object.entries(error.body).filter((member) => !isShown(member)));
  return reasonsIn(createRedactor().redact(rest, "health"), "", 0)
    .slice(0, MAX.reasons)
    .map((reason) => reason.replace(/\p{C}/gu, " ").slice(0, MAX.length).replace(/\.$/, ""));
}
