import type { Model } from "@threat-intel/model";
import { messageOf } from "@threat-intel/node-io/errors";
import { CannotRunError } from "../errors.ts";
import type { ConformanceOptions } from "../options.ts";

function explainMissingMock(error: unknown): never {
  const isMissing = /Cannot find (package|module) '@threat-intel\/mock'/.test(messageOf(error));
  const cause = isMissing ? "is not installed" : "did not load";
  const remedy = "Run: npm install --save-dev @threat-intel/mock";
  throw new CannotRunError(`--mock needs the mock, which ${cause}. ${remedy}`, { cause: error });
}

/** Under `--mock`, the job's options name a mock that runs for as long as the job does. */
export async function withMockIfAsked<Result>(
  model: Model,
  options: ConformanceOptions,
  job: (model: Model, options: ConformanceOptions) => Promise<Result>,
): Promise<Result> {
  if (!options.mock) return job(model, options);
  if (options.baseUrl !== undefined) {
    throw new CannotRunError("There are two targets. Pass --mock or --base-url, not both.");
  }
  const { startMock } = await import("@threat-intel/mock").catch(explainMissingMock);
  const mock = await startMock({ profile: model.profile });
  const { url: baseUrl, apiKey, otherApiKey } = mock;
  return job(model, { ...options, baseUrl, apiKey, otherApiKey }).finally(() => mock.close());
}
