// Reads an earlier JSON report. It is a file from outside, so only what has the right form is taken from it.
import { isObject, type JsonObject, mapValues } from "@threat-intel/model";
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
  /** The last status of each check that has run. */
  statuses: Map<string, CheckStatus>;
  /** Absent in a report of version 0.1.0. */
  fields?: Record<string, ReturnedFields>;
  emptyLists: string[];
}

const MAX_BYTES = 32 * MEBIBYTE;
/** These judge the run's own files, and exist only while they fail. */
const NOT_OF_THE_SERVER = /^(drift|known-failures)\//;

const shortText = (value: unknown): string | undefined =>
  typeof value === "string" ? printable(value.slice(0, 200)) : undefined;

const membersOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

const isCounts = (value: unknown): boolean =>
  isObject(value) &&
  Object.entries(value).every(([type, count]) => /^[a-z]{4,7}$/.test(type) && isInteger(count));

function isReturnedFields(value: unknown): value is ReturnedFields {
  const fields = fieldOf(value, "fields");
  return isInteger(fieldOf(value, "records")) && isObject(fields) && Object.values(fields).every(isCounts);
}

export async function readBaseline(file: string): Promise<Baseline> {
  const report = await readJsonFile(file, { maxBytes: MAX_BYTES });
  const { version, checks, fields, carried } = membersOf(report);
  const refuse = (problem: string): never => {
    throw new CannotRunError(`${labelOf(file)} ${problem}`);
  };
  const notAReport = "is not a report of this suite. Give --baseline a file that --json wrote.";
  if (!Array.isArray(checks) || !isInteger(version)) return refuse(notAReport);
  if (version !== 1)
    refuse(`is a report of version ${version}, and this release reads version 1. Upgrade the suite.`);

  const older = membersOf(carried);
  const results = checks.map((check) => [fieldOf(check, "id"), fieldOf(check, "status")]);
  const statuses = new Map<string, CheckStatus>();
  for (const [name, result] of [...Object.entries(membersOf(older.checks)), ...results]) {
    const [id, status] = [shortText(name), STATUSES.find((each) => each === result)];
    if (id === undefined || !status) return refuse(notAReport);
    if (status !== "skipped" && !NOT_OF_THE_SERVER.test(id)) statuses.set(id, status);
  }
  const returned = mapValues({ ...membersOf(fields), ...membersOf(older.fields) }, (each) =>
    isReturnedFields(each) ? { records: each.records, fields: each.fields } : refuse(notAReport),
  );
  return {
    target: shortText(fieldOf(report, "target")) ?? refuse(notAReport),
    startedAt: shortText(fieldOf(report, "startedAt")),
    statuses,
    fields: isObject(fields) ? returned : undefined,
    emptyLists: Array.isArray(older.emptyLists)
      ? older.emptyLists.map((id) => shortText(id) ?? refuse(notAReport))
      : Object.keys(returned).filter((id) => returned[id]?.records === 0),
  };
}
