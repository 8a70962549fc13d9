// Opens a session on the target, and removes what the job created, however the job ends.
import { setMaxListeners } from "node:events";
import type { Model } from "@threat-intel/model";
import { messageOf } from "@threat-intel/node-io/errors";
import { createHttpClient } from "@threat-intel/node-io/http-client";
import { CannotRunError } from "../errors.ts";
import { checkAccess } from "../http/access.ts";
import { scrub } from "../http/scrub.ts";
import { Session } from "../http/session.ts";
import { createTransport } from "../http/transport.ts";
import type { ConformanceOptions } from "../options.ts";
import { sandboxOf } from "../writes/sandbox.ts";
import { settingsOf } from "./settings.ts";
import { targetFrom } from "./target.ts";

export interface SessionResult<Result> {
  result: Result;
  /** What the job created and could not be removed. */
  leftovers: string[];
  session: Session;
}

/** A signal that aborts when the caller's does, when the time is up, or on `stop()`. */
function createStopper(maxTimeMs: number, outer?: AbortSignal): { signal: AbortSignal; stop(): void } {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const tooLong = `The run took over ${maxTimeMs / 1000} seconds. Raise --max-time, or narrow a run of checks with --only.`;
  const timer = setTimeout(() => controller.abort(new CannotRunError(tooLong)), maxTimeMs);
  const stop = (): void => {
    controller.abort(new CannotRunError("The run was stopped before it ended, so there is no verdict."));
    clearTimeout(timer);
    outer?.removeEventListener("abort", stop);
  };
  outer?.addEventListener("abort", stop);
  if (outer?.aborted) stop();
  return { signal: controller.signal, stop };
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
  const { signal, stop } = createStopper(settings.maxTimeMs, options.signal);
  const session = new Session(
    model,
    { ...settings, ...target },
    createTransport(http, settings.timeoutMs),
    signal,
  );

  const [settled] = await Promise.allSettled([checkAccess(session).then(() => job(session))]);
  stop();
  const leftovers = (await sandboxOf(session).close()).map((text) => scrub(text, target));
  http.close();

  if (settled.status === "fulfilled") return { result: settled.value, leftovers, session };
  throw Object.assign(new CannotRunError(scrub(messageOf(settled.reason), target)), { leftovers });
}
