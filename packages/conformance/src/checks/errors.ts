// Whether errors come with the stated status and body.
import { type Model, type Operation, type Parameter, requiredParameters } from "@threat-intel/model";
import {
  isModuleClosed,
  MODULE_CLOSED,
  readWithKey,
  readWithout,
  requiredQueryParameters,
} from "../discovery/probes.ts";
import { firstValidRequest, validRequests } from "../discovery/reads.ts";
import { type Exchange, isClientError, isServerFailure, mentions, quotaCodeOf } from "../http/exchange.ts";
import { requireStatus } from "../http/expect.ts";
import { fail, judgeEach, judgeWithDoubt, outcomeOf, skip } from "../http/outcome.ts";
import type { Session } from "../http/session.ts";
import { type Check, check, statesStatus } from "./check.ts";
import { judgeErrorBody } from "./error-body.ts";
import { judgeWrite } from "./writes/cycle.ts";
import { createGoneId } from "./writes/delete.ts";
import { judgeInDepth } from "./writes/in-depth.ts";

const spec = "Part 7, Errors";
const UNKNOWN_ID = { expected: "An id that nothing has gives 404", spec, level: "SHOULD" } as const;

/** Nothing shows that the server could have refused the key or the path first. */
const isPlainlyAsked = ({ request }: Exchange): boolean => !request.key && request.purpose !== "aside";

async function skipIfClosed(session: Session, operation: Operation): Promise<void> {
  if (await isModuleClosed(session, operation)) skip(MODULE_CLOSED);
  // Where a 403 is not stated to mean "out of scope", it may close this one operation.
  if (statesStatus(operation, 403) || (await validRequests(session, operation)).origin === "example") return;
  if ((await readWithKey(session, operation, "valid")).status === 403)
    skip("access is denied with the parameter too");
}

const missingParameter = (operation: Operation, parameter: Parameter): Check =>
  check(`errors/missing-${parameter.name}`, operation, {
    expected: `Without \`${parameter.name}\` the status is 400`,
    spec,
    level: operation.responses[400]?.assumption || parameter.assumption ? "SHOULD" : "MUST",
    exchangeRule: {
      appliesTo: (exchange) =>
        isPlainlyAsked(exchange) &&
        exchange.request.params?.[parameter.name] === undefined &&
        exchange.status !== 401 &&
        !isServerFailure(exchange),
      judge: (exchange) =>
        judgeWithDoubt(
          () => requireStatus(exchange, 400, `without ${parameter.name}`),
          () =>
            [403, 404].includes(exchange.status) && "but the server may have refused the key or the account",
        ),
    },
    async run(session) {
      const probe = await readWithout(session, operation, parameter);
      if (probe.status === 403) await skipIfClosed(session, operation);
      requireStatus(probe, 400, `without ${parameter.name}`);
    },
  });

const unknownId = (operation: Operation, parameter: Parameter): Check =>
  check("errors/unknown-id", operation, {
    ...UNKNOWN_ID,
    async run(session) {
      const request = await firstValidRequest(session, operation);
      const params = {
        ...request.params,
        // With one more digit, a CVE's id would be masked in the curl line as a card number.
        [parameter.name]: `${parameter.example}`.replace(/\d*$/, "99999999"),
      };
      requireStatus(
        await session.send({ ...request, params, purpose: "unstated" }),
        404,
        "for an unknown id",
      );
    },
  });

/** The id is one that the suite has just deleted: any other could be someone's. */
const goneId = (operation: Operation): Check =>
  check("errors/unknown-id", operation, {
    ...UNKNOWN_ID,
    run: (session) =>
      judgeInDepth(session, operation, async (collection) => {
        const { gone } = await createGoneId(collection);
        const { exchange } = await collection.update(gone, { purpose: "unstated" });
        requireStatus(exchange, 404, "for an id that was deleted");
      }),
  });

/** Causes an error, so that the check of error bodies means something when it runs alone. */
async function provokeError(session: Session, operation: Operation): Promise<void> {
  if (!operation.isRead) return judgeWrite(session, operation, "auth/no-key");
  const maySendNoKey = !session.settings.isSkipped(`auth/no-key/${operation.id}`);
  await readWithKey(session, operation, maySendNoKey ? "none" : "valid");
}

const errorBody = (operation: Operation, model: Model): Check =>
  check("errors/body", operation, {
    expected: "Every error has a string `error`, and its `message`, if any, is a string",
    spec: "Part 2, Error body",
    exchangeRule: {
      appliesTo: ({ status, request }) => status >= 400 && request.purpose !== "aside",
      judge: (exchange) => judgeErrorBody(model, exchange),
    },
    phase: "review",
    async run(session) {
      await outcomeOf(() => provokeError(session, operation));
      const errors = session.logOf(operation).filter(({ status }) => status >= 400);
      if (errors.length === 0) return operation.needsKey ? skip("no error was seen") : "it gave no error";
      await judgeEach(errors, (exchange) => judgeErrorBody(session.model, exchange));
    },
  });

const isBillingDenial = (model: Model, exchange: Exchange): boolean =>
  exchange.status === 402 ||
  (isClientError(exchange) && !quotaCodeOf(model, exchange) && mentions(exchange, /billing access/i));

function judgeDenial(denial: Exchange): void {
  if (denial.status !== 403)
    fail(`when billing denies access, the status must be 403; it is ${denial.status}`, denial);
}

const billing = (operation: Operation, model: Model): Check =>
  check("errors/billing", operation, {
    expected: "A create that billing denies gets 403",
    spec,
    exchangeRule: {
      appliesTo: (exchange) => isPlainlyAsked(exchange) && isBillingDenial(model, exchange),
      judge: judgeDenial,
    },
    phase: "review",
    async run(session) {
      const obstacle = await outcomeOf(() => judgeWrite(session, operation, "route/answers"));
      const creates = session.logOf(operation).filter(({ request }) => !request.key);
      if (creates.length === 0) skip(obstacle?.message ?? "no create was sent");
      const denials = creates.filter((exchange) => isBillingDenial(model, exchange));
      denials.forEach(judgeDenial);
      if (denials.length === 0) return "no create was denied for billing";
    },
  });

export function errorChecks(operation: Operation, model: Model): Check[] {
  const checks: Check[] = [];
  if (operation.isRead) {
    checks.push(
      ...requiredQueryParameters(operation).map((parameter) => missingParameter(operation, parameter)),
    );
    const [id] = requiredParameters(operation);
    if (id && operation.responses[404]) checks.push(unknownId(operation, id));
  }
  if (operation.watchlist?.action === "create" && statesStatus(operation, 403))
    checks.push(billing(operation, model));
  if (operation.watchlist?.action === "update") checks.push(goneId(operation));
  return [...checks, errorBody(operation, model)];
}
