// A check that judges each successful response as it arrives, so that no body has to be kept.
import type { Operation } from "@threat-intel/model";
import { missingInput } from "../discovery/inputs.ts";
import { readsOf } from "../discovery/reads.ts";
import { type Exchange, isSuccess, isUnread } from "../http/exchange.ts";
import { bodyOf } from "../http/expect.ts";
import { judgeWithDoubt, outcomeOf, skip, WorstOutcome } from "../http/outcome.ts";
import type { Session } from "../http/session.ts";
import { type Check, check, type Remark, type Rule } from "./check.ts";
import { judgeWrite } from "./writes/cycle.ts";

interface ResponseRule extends Pick<Rule, "expected" | "spec" | "level"> {
  /** Throws an Outcome unless the response passes. */
  inspect(exchange: Exchange): void;
  /** It also judges responses to odd requests, such as a page past the end. */
  inspectsEveryResponse?: boolean;
  /** The suite asks only for what the account lists. Why a failure proves less if someone else asked, if it does. */
  doubt?(exchange: Exchange): string | false;
  /** What to say if it passed. */
  remark?(session: Session): Promise<Remark>;
}

/** Sends the operation's valid requests, unless another check has. Skips if they got no usable response. */
async function exercise(session: Session, operation: Operation): Promise<void> {
  if (!operation.isRead) return judgeWrite(session, operation, "route/answers");
  for (const { origin, first } of await readsOf(session, operation)) {
    if (origin === "example") skip(missingInput(operation));
    bodyOf(first);
  }
}

/** It sees every page of every walk, and every list that is read between writes. */
export function responseCheck(name: string, operation: Operation, rule: ResponseRule): Check {
  const { inspect, inspectsEveryResponse, doubt, remark, ...description } = rule;
  const worstOf = (session: Session): WorstOutcome =>
    session.once(`inspection ${name} ${operation.id}`, () => new WorstOutcome());
  const applies = (exchange: Exchange): boolean =>
    isSuccess(exchange) && (inspectsEveryResponse || !exchange.request.purpose);
  return check(name, operation, {
    ...description,
    phase: "review",
    exchangeRule: {
      appliesTo: applies,
      judge(exchange) {
        bodyOf(exchange);
        judgeWithDoubt(
          () => inspect(exchange),
          () => doubt?.(exchange) ?? false,
        );
      },
    },
    prepare(session) {
      session.onResponse((exchange) => {
        if (exchange.request.operation === operation && applies(exchange) && !isUnread(exchange))
          worstOf(session).judge(() => inspect(exchange));
      });
    },
    async run(session) {
      const obstacle = await outcomeOf(() => exercise(session, operation));
      if (worstOf(session).isEmpty) skip(obstacle?.message ?? "no response was seen");
      worstOf(session).throwUnlessPassed();
      return remark?.(session);
    },
  });
}
