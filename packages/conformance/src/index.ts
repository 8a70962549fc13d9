export { CannotRunError } from "./errors.ts";
export type { ConformanceOptions } from "./options.ts";
export type { CheckResult, ConformanceReport } from "./result.ts";
export { runConformance } from "./run.ts";
