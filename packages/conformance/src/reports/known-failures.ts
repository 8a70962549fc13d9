// The file of checks that are known to fail.
import { stripVTControlCharacters } from "node:util";
import { MEBIBYTE, readTextFile } from "@threat-intel/node-io/files";
import { CannotRunError } from "../errors.ts";
import { matcher } from "../patterns.ts";
import type { CheckResult } from "./report.ts";

export interface KnownFailure {
  line: number;
  pattern: string;
}

/** One id or pattern a line. `#` starts a comment, and a first line of `version: 1` is optional. */
export async function readKnownFailures(file: string): Promise<KnownFailure[]> {
  const sizeRemedy = "A known-failures file holds one check id a line.";
  const content = await readTextFile(file, { maxBytes: MEBIBYTE, sizeRemedy });
  // Ids may have been pasted from a coloured log.
  const lines = stripVTControlCharacters(content).split("\n");
  return lines.flatMap((text, index) => {
    const pattern = text
      .replace(/#.*/s, "")
      .replace(/[\p{Cf}\p{Cc}]/gu, " ")
      .trim();
    const version = /^version:\s*(\d+)$/i.exec(pattern)?.[1];
    if (!pattern || version === "1") return [];
    if (/^[\w*/-]{1,200}$/.test(pattern)) return { line: index + 1, pattern };
    const remedy = version
      ? "This release reads version 1."
      : "Write one check id a line, and start a comment with #.";
    throw new CannotRunError(`Line ${index + 1} of ${file} is not a check id. ${remedy}`);
  });
}

/** Turns the listed failures into warnings. */
export function excuseKnownFailures(known: KnownFailure[], results: CheckResult[]): CheckResult[] {
  const isKnown = matcher(known.map(({ pattern }) => pattern));
  return results.map((result) =>
    result.status === "failed" && isKnown(result.id)
      ? { ...result, status: "warned", message: `known failure: ${result.message}` }
      : result,
  );
}

/** A failure for each line that excuses nothing. A check that warns, or did not run, may still have the problem. */
export function staleLines(known: KnownFailure[], results: CheckResult[], allIds: string[]): CheckResult[] {
  const passed = new Set(results.filter(({ status }) => status === "passed").map(({ id }) => id));
  return known.flatMap(({ line, pattern }): CheckResult | [] => {
    const ids = allIds.filter(matcher([pattern]));
    if (!ids.every((id) => passed.has(id))) return [];
    const problem = ids.length > 0 ? "no longer fails" : "matches no check";
    return {
      id: `known-failures/stale/line-${line}`,
      level: "MUST",
      status: "failed",
      message: `${pattern} ${problem}; remove line ${line} from the known failures`,
      expected: "Every known failure still fails",
      spec: "The known-failures file",
      operation: "",
    };
  });
}
