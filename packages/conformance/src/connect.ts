// Opens a session on the target, and sees to it that whatever was made is removed however the job ends.
import { setMaxListeners } from "node:events";
import { operations, requiredParameters } from "./contract.ts";
import { CannotRunError, messageOf } from "./errors.ts";
import {
  describeAnswer,
  type Exchange,
  isBillingRefusal,
  isFromGateway,
  isRefusal,
  isSuccess,
} from "./exchange.ts";
import { type ConformanceOptions, conductOf, liveTarget, type Target } from "./options.ts";
import { scrub } from "./result.ts";
import { Session } from "./session.ts";
import { openTransport } from "./transport.ts";
import { sandboxOf } from "./writes/sandbox.ts";

async function openTarget(options: ConformanceOptions): Promise<Target & { close?(): Promise<unknown> }> {
  if (!options.mock) return liveTarget(options);
  if (options.baseUrl !== undefined)
    throw new CannotRunError("There are two targets. Pass --mock or --base-url, not both.");
  const { startMock } = await import("@threat-intel/mock").catch((error: unknown) => {
    const cause = /Cannot find package '@threat-intel\/mock'/.test(messageOf(error))
      ? "is not installed"
      : "did not load";
    throw new CannotRunError(
      `--mock needs the mock, which ${cause}. Run: npm install --save-dev @threat-intel/mock`,
      { cause: error },
    );
  });
  const mock = await startMock();
  return { baseUrl: mock.url, apiKey: mock.apiKey, close: () => mock.close() };
}

/** One route that fails is a finding. When a route of every module fails alike, the run is what is wrong. */
async function checkAccess(session: Session): Promise<void> {
  const plain = operations.filter(
    (each) => each.method === "GET" && each.needsKey && requiredParameters(each).length === 0,
  );
  const samples = plain.filter((each, index) => plain.findIndex(({ tag }) => tag === each.tag) === index);
  const answers: Exchange[] = [];
  for (const batch of [samples.slice(0, 1), samples.slice(1)]) {
    answers.push(...(await Promise.all(batch.map((operation) => session.send({ operation })))));
    if (answers.some((answer) => isSuccess(answer) || isBillingRefusal(answer))) return;
  }
  const causes: [(answer: Exchange) => boolean, string, string][] = [
    [({ status }) => status === 0, "does not answer", "Check the base URL and any proxy."],
    [({ status }) => status >= 300 && status < 400, "redirects", "Give the final address as the base URL."],
    [
      ({ status }) => status === 404,
      "has none of the routes",
      "Check the base URL's path, and THREAT_INTEL_API_KEY.",
    ],
    [isFromGateway, "is not serving", "Try again later."],
    [isRefusal, "refused the API key", "Check THREAT_INTEL_API_KEY."],
  ];
  const [, cause, remedy] = causes.find(([applies]) => answers.every(applies)) ?? [];
  if (cause && answers[0])
    throw new CannotRunError(
      `${session.settings.baseUrl} ${cause}: ${describeAnswer(answers[0])}. ${remedy}`,
    );
}

export async function withSession<T>(
  options: ConformanceOptions,
  job: (session: Session) => Promise<T>,
): Promise<{ outcome: T; leftovers: string[]; session: Session }> {
  const conduct = conductOf(options);
  const target = await openTarget(options);
  const transport = await openTransport(target.baseUrl, conduct.timeoutMs, !options.mock);
  const stopper = new AbortController();
  setMaxListeners(0, stopper.signal);
  const stop = (why: string) => (): void => stopper.abort(new CannotRunError(why));
  const interrupt = stop("The run was stopped before it ended, so there is no verdict.");
  const timer = setTimeout(
    stop(
      `The run took over ${conduct.maxTimeMs / 1000} seconds. Raise --max-time, or narrow it with --only.`,
    ),
    conduct.maxTimeMs,
  );
  options.signal?.addEventListener("abort", interrupt);
  if (options.signal?.aborted) interrupt();

  const session = new Session(
    { ...conduct, baseUrl: target.baseUrl, apiKey: target.apiKey },
    transport,
    stopper.signal,
  );
  const [settled] = await Promise.allSettled([checkAccess(session).then(() => job(session))]);
  interrupt();
  clearTimeout(timer);
  options.signal?.removeEventListener("abort", interrupt);
  const leftovers = (await sandboxOf(session).close()).map((text) => scrub(text, target.apiKey));
  await transport.close();
  await target.close?.();

  if (settled.status === "fulfilled") return { outcome: settled.value, leftovers, session };
  const error = new CannotRunError(scrub(messageOf(settled.reason), target.apiKey));
  throw Object.assign(error, { leftovers });
}
