export { CannotRunError } from "./errors.ts";
export type { ConformanceOptions } from "./options.ts";
export type { CheckResult, ConformanceReport } from "./reports/report.ts";
export { runConformance } from "./run/run-conformance.ts";
