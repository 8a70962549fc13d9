// The report, and the one door through which anything that a server sent can enter it.
import type { Check, Finding } from "./check.ts";
import { type Call, keyUseOf, targetOf } from "./exchange.ts";
import type { Target } from "./options.ts";
import { sourceField, sourceOf } from "./readings.ts";

export interface CheckResult {
  /** `area/rule/operationId`. */
  id: string;
  /** Only a MUST can fail. A SHOULD rests on what the contract assumes, and warns. */
  level: "MUST" | "SHOULD";
  status: "passed" | "failed" | "warned" | "skipped";
  /** What was seen, or why the check was skipped. */
  message: string;
  expected: string;
  /** The part of the specification. */
  spec: string;
  /** The method and path. */
  operation: string;
  /** Repeats the request that showed the finding. */
  curl?: string;
}

export interface ConformanceReport {
  /** The version of this format. */
  version: 1;
  /** The base URL, or `mock`. */
  target: string;
  verdict: string;
  summary: Record<CheckResult["status"], number>;
  /** `exercised` counts those that served a valid request. */
  operations: { exercised: number; total: number };
  checks: CheckResult[];
  /** What the run made and could not remove. */
  leftovers: string[];
}

/** Messages are built without a server's text. This is for the ids and inputs that a request must name. */
export function scrub(text: string, apiKey: string): string {
  const secrets = apiKey.length < 6 ? [] : [apiKey, encodeURIComponent(apiKey)];
  return secrets
    .reduce((rest, secret) => rest.replaceAll(secret, "REDACTED"), text)
    .replace(/(?<!%|%\w)\d(?:(?:[ -]|%20)?\d){12,}/gi, "REDACTED")
    .replace(/[\p{C}\u2028\u2029]/gu, "\uFFFD");
}

const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function curlLine(call: Call, { baseUrl }: Target): string {
  const params = { ...call.params };
  for (const parameter of call.operation.parameters) {
    // A value that was taken from a leaked record is named, not shown.
    const fields = Object.values(sourceOf(parameter)?.statedRecord.properties ?? {});
    if (parameter.name in params && fields.some((field) => field["x-masked"])) {
      params[parameter.name] = sourceField(parameter).toUpperCase();
    }
  }
  const key = keyUseOf(call);
  return [
    "curl -i",
    call.operation.method !== "GET" && `-X ${call.operation.method}`,
    key && `-H "Authorization: Bearer ${key.shell}"`,
    call.body !== undefined && `-H 'Content-Type: application/json' -d ${quote(JSON.stringify(call.body))}`,
    quote(baseUrl + targetOf({ ...call, params })),
  ]
    .filter(Boolean)
    .join(" ");
}

export function toResult(check: Check, outcome: Finding | string, target: Target): CheckResult {
  const { id, level, expected, spec } = check;
  const { status, message, exchange } =
    typeof outcome === "string"
      ? { status: "passed" as const, message: outcome, exchange: undefined }
      : outcome;
  return {
    id,
    level,
    status: status === "failed" && level === "SHOULD" ? "warned" : status,
    message: scrub(message, target.apiKey),
    expected,
    spec,
    operation: `${check.operation.method} ${check.operation.path}`,
    ...(exchange && { curl: scrub(curlLine(exchange.call, target), target.apiKey) }),
  };
}

export function countByStatus(checks: CheckResult[]): ConformanceReport["summary"] {
  const summary = { passed: 0, failed: 0, warned: 0, skipped: 0 };
  for (const { status } of checks) summary[status]++;
  return summary;
}
