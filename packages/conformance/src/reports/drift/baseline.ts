// Reads an earlier JSON report. It is a file from outside, so only what has the right form is taken from it.
import { isObject, mapValues } from "@threat-intel/model";
import { labelOf, MEBIBYTE, readJsonFile } from "@threat-intel/node-io/files";
import { printable } from "@threat-intel/node-io/terminal";
import type { ReturnedFields } from "../../discovery/returned-fields.ts";
import { CannotRunError } from "../../errors.ts";
import { fieldOf, isInteger } from "../../json.ts";
import type { CheckStatus } from "../report.ts";
import { STATUSES } from "../wording.ts";

export interface Baseline {
  target: string;
  startedAt?: string;
  statuses: Map<string, CheckStatus>;
  /** Absent in a report of version 0.1.0. */
  fields?: Record<string, ReturnedFields>;
}

const MAX_BYTES = 32 * MEBIBYTE;

const shortText = (value: unknown): string | undefined =>
  typeof value === "string" ? printable(value.slice(0, 200)) : undefined;

const isCounts = (value: unknown): boolean =>
  isObject(value) &&
  Object.entries(value).every(([type, count]) => /^[a-z]{4,7}$/.test(type) && isInteger(count));

function isReturnedFields(value: unknown): value is ReturnedFields {
  const fields = fieldOf(value, "fields");
  return isInteger(fieldOf(value, "records")) && isObject(fields) && Object.values(fields).every(isCounts);
}

export async function readBaseline(file: string): Promise<Baseline> {
  const report = await readJsonFile(file, { maxBytes: MAX_BYTES });
  const [version, checks, fields] = ["version", "checks", "fields"].map((name) => fieldOf(report, name));
  const refuse = (problem: string): never => {
    throw new CannotRunError(`${labelOf(file)} ${problem}`);
  };
  const notAReport = "is not a report of this suite. Give --baseline a file that --json wrote.";
  if (!Array.isArray(checks) || !isInteger(version)) return refuse(notAReport);
  if (version !== 1)
    refuse(`is a report of version ${version}, and this release reads version 1. Upgrade the suite.`);

  const statuses = new Map<string, CheckStatus>();
  for (const check of checks) {
    const [id, status] = [fieldOf(check, "id"), STATUSES.find((each) => each === fieldOf(check, "status"))];
    if (typeof id !== "string" || !status) return refuse(notAReport);
    statuses.set(id, status);
  }
  return {
    target: shortText(fieldOf(report, "target")) ?? refuse(notAReport),
    startedAt: shortText(fieldOf(report, "startedAt")),
    statuses,
    fields: isObject(fields)
      ? mapValues(fields, (each) => (isReturnedFields(each) ? each : refuse(notAReport)))
      : undefined,
  };
}
