// Whether quotas refuse what they must, in the stated way, and nothing else.
import { entryKindByName, type Model, type Operation } from "@threat-intel/model";
import { judgeEach, outcomeOf, skip } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import { type Check, check } from "../check.ts";
import { SharedOutcomes } from "../shared-outcomes.ts";
import { judgeWrite } from "../writes/cycle.ts";
import { codeRule, judgeCode, onlyCreatesRule } from "./code.ts";
import { exhaustQuota } from "./fill.ts";

const spec = "Part 7, Errors; Part 8, Limits";

const codeCheck = (operation: Operation, model: Model, code: string | undefined): Check =>
  check("quota/code", operation, {
    expected: code
      ? `A 409 has the error ${code}, and no quota code comes otherwise`
      : "No other kind's quota code is given",
    spec,
    phase: "review",
    exchangeRule: codeRule(model, code),
    async run(session) {
      const obstacle = await outcomeOf(() => judgeWrite(session, operation, "route/answers"));
      const creates = session.logOf(operation);
      if (creates.length === 0) skip(obstacle?.message ?? "no create was sent");
      await judgeEach(creates, (exchange) => judgeCode(session.model, exchange, code));
    },
  });

function fullQuotaChecks(operation: Operation, model: Model, kind: string, code: string): Check[] {
  const outcomesOf = (session: Session): Promise<SharedOutcomes> =>
    session.once(`quota ${kind}`, () =>
      SharedOutcomes.of((outcomes) =>
        sandboxOf(session).alone(kind, (collection) => exhaustQuota(collection, code, outcomes)),
      ),
    );
  const rules = {
    refusal: `At the quota, a create gets 409 with the error ${code}`,
    "stores-nothing": "A create that the quota refuses stores nothing",
    freed: "A delete makes room under the quota",
    workspace: "The quota is the workspace's, so it holds in every group",
    "only-creates": "A full quota refuses the creates of its own kind, and nothing else",
    concurrent: "The quota holds when creates arrive together",
  };
  return Object.entries(rules).map(([name, expected]) =>
    check(`quota/${name}`, operation, {
      expected,
      spec,
      needs: ["exhaustQuota"],
      exchangeRule: name === "only-creates" ? onlyCreatesRule(model, code) : undefined,
      run: async (session) => (await outcomesOf(session)).throwUnlessPassed(name),
    }),
  );
}

export function quotaChecks(operation: Operation, model: Model): Check[] {
  const { kind = "group", action } = operation.watchlist ?? {};
  if (action !== "create" || kind === "group") return [];
  const { quotaCode } = entryKindByName(model, kind);
  return [
    codeCheck(operation, model, quotaCode),
    ...(quotaCode ? fullQuotaChecks(operation, model, kind, quotaCode) : []),
  ];
}
