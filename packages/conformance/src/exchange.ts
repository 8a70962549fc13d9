// A request with its answer, and what can be read off one.
import { entryKinds, type Operation } from "./contract.ts";
import { fieldOf, stringsIn } from "./json.ts";
import { type Answer, maxBodyMiB } from "./transport.ts";

/** Each way of presenting a key: the token that is sent, and the same for a shell. */
const keyUses = {
  valid: { token: (key: string) => key, shell: "$THREAT_INTEL_API_KEY" },
  none: undefined,
  wrong: { token: () => "conformance-wrong-key", shell: "conformance-wrong-key" },
  empty: { token: () => "", shell: "" },
  extended: { token: (key: string) => `${key}x`, shell: `\${THREAT_INTEL_API_KEY}x` },
  truncated: { token: (key: string) => key.slice(0, -2), shell: `\${THREAT_INTEL_API_KEY%??}` },
};
export type KeyUse = keyof typeof keyUses;
export type Params = Record<string, string>;

export interface Call {
  operation: Operation;
  params?: Params;
  body?: unknown;
  key?: KeyUse;
  /**
   * `unstated`: the specification does not say what the answer is, so only a 5xx and an error's body count.
   * `aside`: nothing is judged but by the check that asks.
   * `cleanup`: nothing is judged, and it is sent even when the run has been stopped.
   */
  purpose?: "unstated" | "aside" | "cleanup";
  /** For a write that is not safe to send twice: whether the attempt in doubt left nothing. */
  mayRepeat?: () => Promise<boolean>;
}

export interface Exchange extends Answer {
  call: Call;
  /** A later attempt at the same call took this one's place. */
  wasRetried?: boolean;
  /** An earlier attempt may have taken effect. */
  followsDoubt: boolean;
}

export const isSuccess = ({ status }: Answer): boolean => status >= 200 && status < 300;
export const isRefusal = ({ status }: Answer): boolean => status >= 400 && status < 500;
export const isInDoubt = ({ status }: Answer): boolean => status === 0 || status >= 500;
export const isFromGateway = ({ status }: Answer): boolean => [429, 502, 503, 504].includes(status);

export const mentions = ({ json }: Answer, words: RegExp): boolean =>
  stringsIn(json).some((text) => words.test(text));

export const isBillingRefusal = (answer: Answer): boolean =>
  answer.status === 402 || (answer.status === 403 && mentions(answer, /billing|unpaid|subscription/i));

export const quotaCodeOf = ({ json }: Answer): string | undefined =>
  Object.values(entryKinds).find(({ quotaCode }) => quotaCode && quotaCode === fieldOf(json, "error"))
    ?.quotaCode;

export function describeAnswer({ status, body }: Answer): string {
  if (body === "timed-out") return "no answer came in time (see --timeout)";
  if (body === "dropped") return "the connection broke before the answer was whole";
  if (body === "too-large")
    return `the answer is over ${maxBodyMiB} MiB or nested too deep, and was not read`;
  return `the status is ${status}${status >= 300 && status < 400 ? ", a redirect, which is not followed" : ""}`;
}

export function targetOf({ operation, params = {} }: Call): string {
  const path = operation.path.replace(/\{(.+?)\}/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ""),
  );
  const query = Object.entries(params)
    .filter(([name]) => !operation.path.includes(`{${name}}`))
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return query.length > 0 ? `${path}?${query.join("&")}` : path;
}

export const keyUseOf = ({ operation, key = operation.needsKey ? "valid" : "none" }: Call) => keyUses[key];
