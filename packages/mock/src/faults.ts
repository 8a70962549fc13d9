import type { Operation } from "./contract.ts";
import { type Answer, json, Refusal } from "./exchange.ts";
import type { Fault } from "./scenario.ts";

function answerOf({ status, body, retryAfter }: Fault, operation: Operation): Answer {
  let answer = body === undefined ? new Refusal(status ?? 500).answer(operation) : json(status ?? 200, body);
  if (typeof body === "string")
    answer = { ...answer, headers: { "content-type": "text/plain; charset=utf-8" }, body };
  if (retryAfter !== undefined) answer.headers["retry-after"] = retryAfter;
  return answer;
}

/** A scenario's faults, and how many requests each has seen. */
export class Faults {
  readonly #faults: (Fault & { seen: number })[];

  constructor(faults: readonly Fault[] = []) {
    this.#faults = faults.map((fault) => ({ ...fault, seen: 0 }));
  }

  /** Delays add up. Of the failures the first that is due happens, and the later ones wait their turn. */
  apply(operation: Operation, serve: () => Answer): Answer {
    let failure: Fault | undefined;
    let delayMs = 0;
    for (const fault of this.#faults) {
      const { operation: name, skip = 0, times = Number.POSITIVE_INFINITY } = fault;
      if (name !== "*" && name !== operation.id && name !== `${operation.method} ${operation.path}`) continue;
      const fails = fault.status !== undefined || fault.body !== undefined || fault.drop !== undefined;
      if (fails && failure) continue;
      fault.seen++;
      if (fault.seen <= skip || fault.seen > skip + times) continue;
      delayMs += fault.delayMs ?? 0;
      if (fails) failure = fault;
    }
    const takesEffect = !failure || failure.drop === "after" || failure.drop === "during";
    const answer = failure && !takesEffect ? answerOf(failure, operation) : serve();
    answer.delayMs = delayMs;
    answer.drop = failure?.drop;
    return answer;
  }
}
