// Judges someone else's exchanges one by one, by the live suite's checks. It keeps results, and no request or response.
import type { Model } from "@threat-intel/model";
import { areaOf, type Check } from "../checks/check.ts";
import { type Exchange, isUsableResponse } from "../http/exchange.ts";
import { type Outcome, outcomeNow } from "../http/outcome.ts";
import type { HttpResponse } from "../http/transport.ts";
import type { Findings } from "../reports/build.ts";
import type { CheckResult, TrafficSummary } from "../reports/report.ts";
import { TrafficCensus } from "./census.ts";
import { clean, resultFor } from "./evidence.ts";
import { describeRequest, UNKNOWN_ROUTE, unknownRouteResult } from "./request.ts";
import { type Route, Routes } from "./routes.ts";
import { keyIn, type SeenExchange } from "./seen.ts";
import { Tallies } from "./tallies.ts";
import { gapsIn, relevantResponse } from "./unjudged.ts";
import { Usage } from "./usage.ts";

export interface TrafficPlan {
  model: Model;
  source: TrafficSummary["source"];
  /** Those that the options select. */
  checks: Check[];
  isSelected(checkId: string): boolean;
  /** Hears of each failure and each warning as it is found. */
  onProblem?(result: CheckResult): void;
}

const MAX_TARGETS = 5;
const NO_RESPONSE: HttpResponse = { status: 0, headers: {}, body: "unreadable" };

export class TrafficJudge {
  readonly routes: Routes;
  readonly #plan: TrafficPlan;
  readonly #checksByOperation = new Map<string, Check[]>();
  readonly #usageByOperation = new Map<string, Usage>();
  readonly #tallies = new Tallies();
  readonly #census = new TrafficCensus();
  readonly #targets = new Set<string>();
  readonly #notJudged = new Map<string, number>();
  #judged = 0;
  #skipped = 0;

  constructor(plan: TrafficPlan) {
    this.#plan = plan;
    this.routes = new Routes(plan.model);
    const decidable = plan.checks.filter(({ exchangeRule }) => exchangeRule);
    for (const { id } of plan.model.operations) {
      const sees = ({ operation, exchangeRule }: Check): unknown =>
        operation.id === id || exchangeRule?.isWide;
      this.#checksByOperation.set(id, decidable.filter(sees));
    }
  }

  /** Counts an exchange that is not the API's. */
  skip(): void {
    this.#skipped++;
  }

  /** Counts an exchange of which all or part cannot be judged. `what` is in the plural. */
  passOver(what: string): void {
    this.#notJudged.set(what, (this.#notJudged.get(what) ?? 0) + 1);
  }

  add(seen: SeenExchange): void {
    const { method, target } = seen.request;
    const [, path = "", query = ""] = /^([^?#]*)\??([^#]*)/.exec(target) ?? [];
    const route = this.routes.find(method, path);
    if (route) this.#addOperation(seen, route, query);
    else if (!this.routes.covers(path)) this.skip();
    else if (method === "OPTIONS") this.passOver("CORS preflights");
    else this.#addUnknownRoute(seen, path);
  }

  findings(): Findings & { traffic: TrafficSummary } {
    const { model, checks, source } = this.#plan;
    const usage = this.#usageByOperation;
    const decidable = checks.filter(({ exchangeRule }) => exchangeRule);
    const partial = new Set(decidable.flatMap(({ id, exchangeRule }) => (exchangeRule?.isPartial ? id : [])));
    const tried = decidable.flatMap(({ id, operation }) => {
      const outage = usage.get(operation.id)?.outage;
      return outage?.id === id ? outage : (this.#tallies.resultOf(id) ?? []);
    });
    const results = tried.concat(this.#tallies.resultOf(UNKNOWN_ROUTE) ?? []);
    return {
      target: [...this.#targets].join(" and "),
      results,
      // Sound refusals and sound requests say nothing about what the server serves.
      attempted: results.filter(
        (result) => areaOf(result) === "schema" || (areaOf(result) === "route" && result.status !== "passed"),
      ),
      conclusive: results.filter(({ id }) => !partial.has(id)),
      leftOut: [
        { reason: "only a live run can decide them", checks: checks.length - decidable.length },
        { reason: "no exchange put them to the test", checks: decidable.length - tried.length },
      ],
      exercised: new Set(model.operations.filter(({ id }) => usage.get(id)?.servedCurl)),
      fields: this.#census.result(model),
      curlOf: ({ id }) => usage.get(id)?.servedCurl,
      traffic: {
        source,
        judged: this.#judged,
        skipped: this.#skipped,
        operations: model.operations.map(({ id }) => id).filter((id) => usage.has(id)),
        notJudged: [...this.#notJudged].map(([what, exchanges]) => ({ what, exchanges })),
      },
      leftovers: [],
      changedRecords: [],
    };
  }

  #addOperation(seen: SeenExchange, route: Route, query: string): void {
    const { id } = route.operation;
    const checks = this.#checksByOperation.get(id) ?? [];
    const relevant = relevantResponse(seen);
    const response = typeof relevant === "string" ? NO_RESPONSE : relevant;
    const request = describeRequest(route, seen.request, query, response.status);
    const exchange = { ...response, request, isRetry: false };
    if (typeof relevant === "string") {
      this.passOver(relevant);
      for (const check of checks) if (areaOf(check) === "request") this.#apply(check, exchange, seen);
      return;
    }
    this.#judged++;
    for (const check of checks) this.#apply(check, exchange, seen);
    for (const gap of gapsIn(exchange, seen.request)) this.passOver(gap);
    if (isUsableResponse(exchange)) this.#census.add(exchange, keyIn(seen.request));
    const { baseUrl } = seen.request;
    if (!this.#targets.has(baseUrl) && this.#targets.size < MAX_TARGETS)
      this.#targets.add(clean(baseUrl, seen));
    const usage =
      this.#usageByOperation.get(id) ?? new Usage(checks.find((check) => check.id === `route/answers/${id}`));
    this.#usageByOperation.set(id, usage);
    usage.add(exchange, seen);
  }

  #addUnknownRoute(seen: SeenExchange, path: string): void {
    this.passOver("requests for no operation of the contract");
    if (!this.#plan.isSelected(UNKNOWN_ROUTE)) return;
    this.#record(UNKNOWN_ROUTE, { status: "warned" }, () =>
      unknownRouteResult(seen, this.routes.masked(path)),
    );
  }

  #apply(check: Check, exchange: Exchange, seen: SeenExchange): void {
    const rule = check.exchangeRule;
    if (!rule?.appliesTo(exchange)) return;
    const outcome = outcomeNow(() => rule.judge(exchange));
    this.#record(check.id, outcome, () => resultFor(check, outcome, seen));
  }

  #record(checkId: string, outcome: Pick<Outcome, "status"> | undefined, describe: () => CheckResult): void {
    this.#tallies.add(checkId, outcome, describe);
    if (outcome && outcome.status !== "skipped") this.#plan.onProblem?.(describe());
  }
}
