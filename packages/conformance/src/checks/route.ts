// Whether each route exists, accepts a valid request, and never answers with a 5xx.
import { type Model, type Operation, requiredParameters } from "@threat-intel/model";
import { missingInput, sourceOf } from "../discovery/inputs.ts";
import { readWithout, requiredQueryParameters } from "../discovery/probes.ts";
import { isStillListed, type Read, readsOf } from "../discovery/reads.ts";
import { hasProfileBody } from "../discovery/watchlist.ts";
import { describeResponse, type Exchange, hasBadKey, isServerFailure, isSuccess } from "../http/exchange.ts";
import { skipIfBlocked } from "../http/expect.ts";
import { fail, judgeEach, outcomeOf, skip, warn } from "../http/outcome.ts";
import type { Session } from "../http/session.ts";
import { type Check, check, type ExchangeRule } from "./check.ts";
import { judgeWrite } from "./writes/cycle.ts";

const wantedStatus = ({ success }: Operation): string =>
  success.isStatusExact ? `${success.status}` : "a 2xx";

const hasWantedStatus = (exchange: Exchange): boolean => {
  const { success } = exchange.request.operation;
  return success.isStatusExact ? exchange.status === success.status : isSuccess(exchange);
};

const describeWrongStatus = (exchange: Exchange): string =>
  `a valid request must get ${wantedStatus(exchange.request.operation)}; ${describeResponse(exchange)}`;

/** Whether the specification shows all that a valid request needs, and says that a listed value is valid. */
function isRequestStated(model: Model, operation: Operation): boolean {
  if (operation.success.isStatusExact) return true;
  if (operation.parameters.some(({ assumption }) => assumption)) return false;
  return requiredParameters(operation).every(
    (parameter) =>
      parameter.in === "path" &&
      !parameter.schema["x-assumed"] &&
      sourceOf(model, parameter)?.success.statedRecord["x-record-id"],
  );
}

/** A 404 for an input may only mean that nothing is known about it. A 404 without the input means no route. */
async function isRouteMissing(
  session: Session,
  { request: { operation }, status }: Exchange,
): Promise<boolean> {
  if (status === 405) return true;
  if (status !== 404 && status !== 410) return false;
  const [parameter] = requiredQueryParameters(operation);
  if (parameter) return (await readWithout(session, operation, parameter)).status === status;
  return requiredParameters(operation).length === 0;
}

async function judgeRead(session: Session, { first, origin }: Read): Promise<void> {
  const { status, request } = first;
  const { needsKey } = request.operation;
  const seen = describeWrongStatus(first);
  if (await isRouteMissing(session, first)) fail(seen, first);
  if (origin === "example") skip(missingInput(request.operation));
  if (first.body === "too-large") warn(describeResponse(first), first);
  if (hasWantedStatus(first)) return;
  if (!needsKey && status !== 429) fail(seen, first);
  skipIfBlocked(first);
  if (status === 403)
    warn("access is denied with 403, so nothing that this operation returns was checked", first);
  if (status < 400 || status === 401 || isServerFailure(first)) fail(seen, first);

  const hasValidInputs =
    origin === "none-needed" || (origin === "listed" && (await isStillListed(session, request)));
  if (hasValidInputs && isRequestStated(session.model, request.operation)) fail(seen, first);
  warn(`${describeResponse(first)}; the specification does not show all that a valid request needs`, first);
}

export function judgeServerFailure(exchange: Exchange): void {
  const seen = describeResponse(exchange);
  if (exchange.wasCleared) warn(`${seen}, but that cleared on a retry`, exchange);
  // A create that was applied is not sent again, and a gateway may have lost its response.
  if (exchange.request.mayRepeat && !exchange.isRetry && exchange.status !== 500) warn(seen, exchange);
  if (hasProfileBody(exchange.request.operation))
    warn(`${seen}, for the body that the profile describes`, exchange);
  fail(`a documented route must answer, and not with a 5xx; ${seen}`, exchange);
}

/** A 4xx may be for the key or for a value, which nothing here can vouch for. */
function judgeOneResponse(exchange: Exchange): void {
  const { status, request } = exchange;
  if (isServerFailure(exchange))
    warn(`${describeResponse(exchange)}; the same request may succeed on a retry`, exchange);
  if (hasWantedStatus(exchange)) return;
  skipIfBlocked(exchange);
  if (status < 400 || status === 405 || !request.operation.needsKey)
    fail(describeWrongStatus(exchange), exchange);
  if (status !== 400 && request.operation.responses[status]) skip(`the request was refused with ${status}`);
  warn(`${describeWrongStatus(exchange)}, but the server may have refused the key or a value`, exchange);
}

const answersRule: ExchangeRule = {
  isPartial: true,
  appliesTo: (exchange) =>
    isServerFailure(exchange) || (!exchange.request.purpose && !hasBadKey(exchange.request)),
  judge: judgeOneResponse,
};

async function judgeValidRequests(session: Session, operation: Operation): Promise<void> {
  if (!operation.isRead) return judgeWrite(session, operation, "route/answers");
  await judgeEach(await readsOf(session, operation), (read) => judgeRead(session, read));
}

export const routeChecks = (operation: Operation): Check[] => [
  check("route/answers", operation, {
    expected: `A valid request gets ${wantedStatus(operation)}, and no request gets a 5xx`,
    spec: "Part 4, Endpoints",
    phase: "review",
    exchangeRule: answersRule,
    async run(session) {
      const outcome = await session.once(`answers ${operation.id}`, () =>
        outcomeOf(() => judgeValidRequests(session, operation)),
      );
      if (outcome?.status === "failed") throw outcome;
      const hidden = session.allOf(operation).filter(({ wasCleared }) => wasCleared);
      await judgeEach([...session.logOf(operation), ...hidden].filter(isServerFailure), judgeServerFailure);
      if (outcome) throw outcome;
    },
  }),
];
