// Whether every operation but health needs the right key.

import type { Operation } from "@threat-intel/model";
import { readWithKey } from "../discovery/probes.ts";
import { firstValidRequest, readsOf } from "../discovery/reads.ts";
import { isServed, spellingsOf } from "../discovery/spellings.ts";
import { pageRequest } from "../discovery/walk.ts";
import {
  type ApiRequest,
  describeResponse,
  type Exchange,
  isServerFailure,
  isSuccess,
  targetOf,
} from "../http/exchange.ts";
import type { KeyName } from "../http/keys.ts";
import { fail, judgeEach, outcomeOf, skip, warn } from "../http/outcome.ts";
import type { Session } from "../http/session.ts";
import { type Check, check, type ExchangeRule } from "./check.ts";
import { BAD_KEYS, judgeKeyRefusal, judgeRefusedKey } from "./key-refusal.ts";
import { judgeWrite } from "./writes/cycle.ts";

const spec = "Part 5, Authentication";
const NOT_IMPLEMENTED = 501;

async function judgeRead(session: Session, operation: Operation, key: KeyName, label: string): Promise<void> {
  const probe = await readWithKey(session, operation, key);
  await judgeKeyRefusal(probe, label, () => readWithKey(session, operation, "valid"));
}

/** A server may check the key only where a walk begins. How it refuses a key is judged on the first page. */
async function judgeLaterPage(session: Session, operation: Operation): Promise<void> {
  const request = pageRequest(await firstValidRequest(session, operation), 2);
  const probe = await session.probe({ ...request, key: "none", purpose: "aside" });
  if (isSuccess(probe)) fail(`page 2 must be refused with no key too; ${describeResponse(probe)}`, probe);
}

async function judgeReads(
  session: Session,
  operation: Operation,
  key: KeyName,
  label: string,
): Promise<void> {
  const first = await outcomeOf(() => judgeRead(session, operation, key, label));
  const wasRefused = !first || first.status === "warned";
  if (wasRefused && key === "none" && operation.envelope === "page") await judgeLaterPage(session, operation);
  if (first) throw first;
}

const hasNoKey = ({ request }: Exchange, isRespelt: boolean): boolean =>
  request.key === "none" && Boolean(request.mistakes?.route) === isRespelt;

const asksForKey = ({ status }: Exchange): boolean => status === 401 || status === 403;

const failForWantingKey = (exchange: Exchange): never =>
  fail(`it must answer without a key; ${describeResponse(exchange)}`, exchange);

/** A 5xx may clear, and is for the route's own check to judge. */
const noKeyRule = (label: string): ExchangeRule => ({
  isPartial: true,
  appliesTo: (exchange) => hasNoKey(exchange, false) && !isServerFailure(exchange),
  judge: (exchange) => judgeRefusedKey(exchange, label),
});

const needsNoKey = (operation: Operation): Check =>
  check("auth/not-needed", operation, {
    expected: "It needs no key",
    spec,
    exchangeRule: {
      appliesTo: (exchange) => hasNoKey(exchange, false) && (isSuccess(exchange) || asksForKey(exchange)),
      judge: (exchange) => (isSuccess(exchange) ? undefined : failForWantingKey(exchange)),
    },
    async run(session) {
      const probe = await readWithKey(session, operation, "none");
      if (isSuccess(probe)) return;
      const wantsKey = asksForKey(probe) || isSuccess(await readWithKey(session, operation, "valid"));
      if (wantsKey && probe.status !== 429) failForWantingKey(probe);
      skip(describeResponse(probe));
    },
  });

const comparesWholeKey = (operation: Operation): Check =>
  check("auth/whole-key", operation, {
    expected: "An empty key, and the right key with its end cut off or added to, are refused",
    spec,
    run: (session) =>
      judgeEach<KeyName>(["empty", "truncated", "extended"], (key) =>
        judgeRead(session, operation, key, `the key ${key}`),
      ),
  });

/** The request with each optional parameter that has an example, which may lead to another handler. */
function withOptions(request: ApiRequest): ApiRequest {
  const optional = request.operation.parameters.filter(
    ({ required, example }) => !required && example !== undefined,
  );
  const params = Object.fromEntries(optional.map(({ name, example }) => [name, `${example}`]));
  return { ...request, params: { ...params, ...request.params }, purpose: "aside" };
}

async function judgeSpellings(session: Session, operation: Operation): Promise<void> {
  const plain = await readWithKey(session, operation, "none");
  if (isSuccess(plain) || isServerFailure(plain) || plain.status === 429)
    skip("the plain request with no key was not refused");
  // Only after the same request with the key, in case a cache ignores the key.
  const [read] = await readsOf(session, operation);
  const request = read?.first.request ?? plain.request;
  const spellings = [
    ...spellingsOf(request),
    { label: "again after a request with the key", request: { ...request, purpose: "aside" as const } },
  ];
  const longer = withOptions(request);
  if (targetOf(longer) !== targetOf(request))
    spellings.push({ label: "with optional parameters", request: longer });
  await judgeEach(spellings, async (spelling) => {
    const probe = await session.probe({ ...spelling.request, key: "none" });
    const seen = `asked ${spelling.label} and with no key, it must be refused; ${describeResponse(probe)}`;
    if (isServed(spelling, probe)) fail(seen, probe);
    if (probe.status === 429) skip("the rate limit on bad keys did not lift");
    if (isServerFailure(probe) && probe.status !== NOT_IMPLEMENTED) warn(seen, probe);
  });
}

const refusesEverySpelling = (operation: Operation): Check =>
  check("auth/other-spellings", operation, {
    expected: "With no key, it is refused however it is asked: with a closing slash, in capitals or as HEAD",
    spec,
    run: (session) => judgeSpellings(session, operation),
    exchangeRule: {
      isPartial: true,
      appliesTo: (exchange) => hasNoKey(exchange, true) && !isServerFailure(exchange),
      judge(exchange) {
        // A website on the same host may answer with its own page.
        if (isSuccess(exchange) && (exchange.body === "json" || exchange.request.operation.method === "HEAD"))
          fail(
            `in another spelling and with no key, it must be refused; ${describeResponse(exchange)}`,
            exchange,
          );
      },
    },
  });

export function authChecks(operation: Operation): Check[] {
  if (!operation.needsKey) return [needsNoKey(operation)];
  const checks = Object.entries(BAD_KEYS).map(([name, { key, label }]) =>
    check(name, operation, {
      expected: `A request with ${label} is refused`,
      spec,
      // Nothing in an exchange shows that a key is the wrong one.
      exchangeRule: key === "none" ? noKeyRule(label) : undefined,
      run: (session) =>
        operation.isRead ? judgeReads(session, operation, key, label) : judgeWrite(session, operation, name),
    }),
  );
  if (operation.isRead) checks.push(refusesEverySpelling(operation));
  // On one operation only: a server compares keys in one place, and many bad keys can lock an account.
  const listsGroups = operation.watchlist?.kind === "group" && operation.watchlist.action === "list";
  return listsGroups ? [...checks, comparesWholeKey(operation)] : checks;
}
