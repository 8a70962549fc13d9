// What a report may say of someone else's exchange: where to find it, and the request's form without its values.
import type { Check } from "../checks/check.ts";
import { isPageNumber } from "../checks/paging/rule.ts";
import type { ApiRequest, Params } from "../http/exchange.ts";
import type { Outcome } from "../http/outcome.ts";
import { scrub } from "../http/scrub.ts";
import { resultOf } from "../reports/build.ts";
import { curlCommand } from "../reports/curl.ts";
import type { CheckResult } from "../reports/report.ts";
import { knownParameters } from "./mistakes.ts";
import { keyIn, type SeenExchange } from "./seen.ts";

export const clean = (text: string, { request }: SeenExchange): string =>
  scrub(text, { apiKey: keyIn(request) });

export function curlWithoutValues({ operation, key, params = {} }: ApiRequest, seen: SeenExchange): string {
  const { style, parameter: pageParameter } = operation.dialect.paging ?? {};
  const shown: Params = {};
  const placeholders: string[] = [];
  const placeholder = (name: string): string => {
    placeholders.push(name.toUpperCase());
    return name.toUpperCase();
  };
  for (const [name, value] of Object.entries(params)) {
    const mayShow = name === pageParameter && style !== "cursor" && isPageNumber(value);
    if (knownParameters(operation).has(name)) shown[name] = mayShow ? value : placeholder(name);
  }
  const rawBody = operation.requestBody && operation.method !== "GET" ? placeholder("body") : undefined;
  const notes = [
    `# ${seen.place}.`,
    !operation.isRead && "This request writes to the account.",
    placeholders.length > 0 && `Put what was sent in place of ${placeholders.join(" and ")}.`,
  ];
  const command = curlCommand({ operation, key, params: shown, rawBody }, clean(seen.request.baseUrl, seen));
  return `${notes.filter(Boolean).join(" ")}\n${command}`;
}

/** `isDown` says that the operation never answered. */
export function resultFor(
  check: Check,
  outcome: Outcome | undefined,
  seen: SeenExchange,
  isDown = false,
): CheckResult {
  const remark = check.exchangeRule?.isPartial ? "as far as single exchanges show" : "as expected";
  return resultOf(check, outcome ?? remark, {
    clean: (text) => clean(text, seen),
    curlOf: (request) => curlWithoutValues(request, seen),
    wasExercised: !isDown,
  });
}
