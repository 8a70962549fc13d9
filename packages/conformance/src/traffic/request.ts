// Describes a caller's request as the suite would one of its own, and has the checks that judge the caller.
import { METHODS } from "node:http";
import type { Operation } from "@threat-intel/model";
import { type Check, check } from "../checks/check.ts";
import type { ApiRequest } from "../http/exchange.ts";
import { skip, warn } from "../http/outcome.ts";
import type { CheckResult } from "../reports/report.ts";
import { bodyMistakes, type Mistake, parameterMistakes } from "./mistakes.ts";
import type { Route } from "./routes.ts";
import type { SeenExchange, SeenRequest } from "./seen.ts";

type Part = keyof NonNullable<ApiRequest["mistakes"]>;

const MAX_SHOWN = 3;

export const UNKNOWN_ROUTE = "request/route/unknown";

const REQUEST_RULES: Record<Part, Pick<Check, "expected" | "spec">> = {
  route: { expected: "The caller uses the contract's method and path", spec: "Part 4, Endpoints" },
  key: { expected: "The caller sends a key that works, as a bearer token", spec: "Part 5, Authentication" },
  parameters: { expected: "The caller's parameters fit the contract", spec: "Part 4, Endpoints" },
  body: { expected: "The caller's body fits the contract", spec: "Part 4, Endpoints" },
};

/** A caller's mistake is no breach of the server's, so these only warn. */
export const requestChecks = (operation: Operation): Check[] =>
  (Object.keys(REQUEST_RULES) as Part[]).map((part) =>
    check(`request/${part}`, operation, {
      ...REQUEST_RULES[part],
      level: "SHOULD",
      run: async () => skip("the suite's own requests are not judged"),
      exchangeRule: {
        appliesTo: ({ request }) => request.mistakes?.[part] !== undefined,
        judge(exchange) {
          const mistake = exchange.request.mistakes?.[part];
          if (mistake) warn(mistake, exchange);
        },
      },
    }),
  );

/** `path` must have no values in it. */
export const unknownRouteResult = (
  { request: { method }, place }: SeenExchange,
  path: string,
): CheckResult => ({
  id: UNKNOWN_ROUTE,
  level: "SHOULD",
  status: "warned",
  message: `the contract has no ${METHODS.includes(method) ? method : "*"} ${path}`,
  ...REQUEST_RULES.route,
  operation: "",
  curl: `# ${place}.`,
});

/** A server, or its gateway, may take the key in such a header or query parameter too. */
const hasKeyElsewhere = ({ headers, target }: SeenRequest): boolean =>
  [...Object.keys(headers), ...new URLSearchParams(target.split("?")[1]).keys()].some((name) =>
    /(^|api|access|auth|subscription)[-_]?(key|token)$/i.test(name),
  );

/** With a cookie, a web console's own gateway may add the key. */
function hasNoKey(request: SeenRequest): boolean {
  const { authorization, cookie } = request.headers;
  if (authorization !== undefined) return /^bearer\s*$/i.test(authorization);
  return !request.mayHideKey && !cookie && !hasKeyElsewhere(request);
}

function keyMistake(request: SeenRequest, status: number): string | undefined {
  const { authorization } = request.headers;
  if (hasNoKey(request)) return "the request has no key";
  if (!authorization && !request.mayHideKey && hasKeyElsewhere(request))
    return "the key is not in the Authorization header";
  if (authorization && !/^bearer +\S+$/i.test(authorization))
    return "the Authorization header is not Bearer and a key";
  if (status === 401) return "the server refused the key with 401";
  return authorization ? "" : undefined;
}

const inOneLine = (mistakes: Mistake[]): string =>
  [...new Set(mistakes.map(({ text }) => text))].slice(0, MAX_SHOWN).join(". ");

/** `status` is the response's. */
export function describeRequest(route: Route, seen: SeenRequest, query: string, status: number): ApiRequest {
  const { operation, spelling } = route;
  const given = new URLSearchParams(query);
  const params = { ...Object.fromEntries(given), ...route.params };
  const key = hasNoKey(seen) ? "none" : undefined;
  if (spelling)
    return { operation, params, key, purpose: "aside", mistakes: { route: `it was asked ${spelling}` } };

  const inParameters = parameterMistakes(operation, params, given);
  const inBody = bodyMistakes(operation, seen);
  const hasParameters = operation.parameters.length > 0 || inParameters.length > 0;
  return {
    operation,
    params,
    key,
    body: seen.json,
    purpose: [...inParameters, ...(inBody ?? [])].some(({ isInvalid }) => isInvalid) ? "unstated" : undefined,
    mistakes: {
      key: operation.needsKey ? keyMistake(seen, status) : undefined,
      parameters: hasParameters ? inOneLine(inParameters) : undefined,
      body: inBody && inOneLine(inBody),
    },
  };
}
