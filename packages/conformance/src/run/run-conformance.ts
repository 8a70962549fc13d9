import { ProfileError } from "@threat-intel/model";
import { InputError } from "@threat-intel/node-io/errors";
import { CannotRunError } from "../errors.ts";
import type { ConformanceOptions } from "../options.ts";
import type { ConformanceReport } from "../reports/report.ts";
import { loadModel } from "../session/load-model.ts";
import { withMockIfAsked } from "./embedded-mock.ts";
import { runSuite } from "./suite.ts";
import { runRecording } from "./traffic.ts";

/** Checks a server against the specification. It resolves whatever the verdict, and rejects if it could not run. */
export async function runConformance(options: ConformanceOptions = {}): Promise<ConformanceReport> {
  try {
    const model = await loadModel(options.profile);
    if (options.har !== undefined) return await runRecording(model, options, options.har);
    return await withMockIfAsked(model, options, runSuite);
  } catch (error) {
    const isBadInput = error instanceof InputError || error instanceof ProfileError;
    throw isBadInput ? new CannotRunError(error.message) : error;
  }
}
