// Opens a session on the target, and removes what the job created, however the job ends.

import { setMaxListeners } from "node:events";
import type { Model } from "@threat-intel/model";
import { messageOf } from "@threat-intel/node-io/errors";
import { createHttpClient } from "@threat-intel/node-io/http-client";
import { type Aftermath, CannotRunError } from "../errors.ts";
import { checkAccess } from "../http/access.ts";
import { Outcome } from "../http/outcome.ts";
import { scrub } from "../http/scrub.ts";
import { Session } from "../http/session.ts";
import { createTransport } from "../http/transport.ts";
import type { ConformanceOptions } from "../options.ts";
import { sandboxOf } from "../writes/sandbox.ts";
import { settingsOf } from "./settings.ts";
import { targetFrom } from "./target.ts";

export interface SessionResult<Result> extends Aftermath {
  result: Result;
  session: Session;
}

/** Under a rate limit, the time that is up ends the run as the limit would: with what it has found so far. */
function reasonAtDeadline(session: Session): Outcome | CannotRunError {
  if (session.limitedRequests > 0) {
    session.cutShort ??= "rate-limit";
    return new Outcome("skipped", "the rate limit left no time for it (see --max-time)");
  }
  const seconds = session.settings.maxTimeMs / 1000;
  return new CannotRunError(
    `The run took over ${seconds} seconds. Raise --max-time, or narrow a run of checks with --only.`,
  );
}

/** Aborts when the caller's signal does, when the time is up, or when the function that it returns is called. */
function stopper(controller: AbortController, session: Session, outer?: AbortSignal): () => void {
  setMaxListeners(0, controller.signal);
  const timer = setTimeout(() => controller.abort(reasonAtDeadline(session)), session.settings.maxTimeMs);
  const stop = (): void => {
    controller.abort(new CannotRunError("The run was stopped before it ended, so there is no verdict."));
    clearTimeout(timer);
    outer?.removeEventListener("abort", stop);
  };
  outer?.addEventListener("abort", stop);
  if (outer?.aborted) stop();
  return stop;
}

export async function withSession<Result>(
  model: Model,
  options: ConformanceOptions,
  job: (session: Session) => Promise<Result>,
): Promise<SessionResult<Result>> {
  const settings = settingsOf(model, options);
  const target = targetFrom(options);
  const env = options.mock ? {} : process.env;
  const http = createHttpClient(new URL(target.baseUrl), env, options.onWarning ?? (() => {}));
  const controller = new AbortController();
  const transport = createTransport(http, settings.timeoutMs);
  const session = new Session(model, { ...settings, ...target }, transport, controller.signal);
  const stop = stopper(controller, session, options.signal);

  const [settled] = await Promise.allSettled([checkAccess(session).then(() => job(session))]);
  stop();
  const aftermath = await sandboxOf(session).close();
  http.close();

  if (settled.status === "fulfilled") return { result: settled.value, session, ...aftermath };
  throw Object.assign(new CannotRunError(scrub(messageOf(settled.reason), target)), aftermath);
}
