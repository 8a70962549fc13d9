import { readFileSync, statSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { CannotRunError } from "./errors.ts";
import { fieldOf } from "./json.ts";
import { matcher } from "./patterns.ts";
import type { CheckResult } from "./result.ts";

export interface KnownFailure {
  line: number;
  pattern: string;
}

const maxBytes = 2 ** 20;

function readText(file: string): string {
  let bytes: Buffer | undefined;
  try {
    if (statSync(file).size <= maxBytes) bytes = readFileSync(file);
  } catch (error) {
    throw new CannotRunError(
      `Cannot read ${file} (${fieldOf(error, "code")}). Check the path after --known-failures.`,
    );
  }
  if (!bytes)
    throw new CannotRunError(`${file} is over 1 MiB. A known-failures file holds one check id a line.`);
  // Ids are ASCII, so in UTF-16 one byte of each pair is zero, with or without a byte order mark.
  const zeros = [0, 1].map((side) => bytes.filter((byte, index) => byte === 0 && index % 2 === side).length);
  const encoding = ["utf-16be", "utf-16le"][zeros.findIndex((count) => count > bytes.length / 8)];
  return new TextDecoder(encoding ?? (bytes[0] === 0xff ? "utf-16le" : "utf-8")).decode(bytes);
}

/** One id or pattern a line. `#` starts a comment, and a first line of `version: 1` is optional. */
export function readKnownFailures(file: string): KnownFailure[] {
  // Ids may have been pasted from a coloured log.
  return stripVTControlCharacters(readText(file))
    .split(/\r\n|\r|\n/)
    .flatMap((text, index) => {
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

/** Turns listed failures into warnings, and adds a failure for each line that no longer excuses one. */
export function applyKnownFailures(
  known: KnownFailure[],
  results: CheckResult[],
  allIds: string[],
): CheckResult[] {
  const isKnown = matcher(known.map(({ pattern }) => pattern));
  const stale = known.flatMap(({ line, pattern }): CheckResult[] => {
    const matches = matcher([pattern]);
    const ids = allIds.filter(matches);
    const judged = results.filter(({ id, status }) => matches(id) && status !== "skipped");
    // A line is stale only on full evidence: a check that did not run may still fail.
    if (judged.length < ids.length || judged.some(({ status }) => status === "failed")) return [];
    return [
      {
        id: `known-failures/stale/line-${line}`,
        level: "MUST",
        status: "failed",
        message: `${pattern} ${ids.length > 0 ? "no longer fails" : "matches no check"}; remove line ${line} from the known failures`,
        expected: "Every known failure still fails",
        spec: "The known-failures file",
        operation: "",
      },
    ];
  });
  const excuse = (result: CheckResult): CheckResult =>
    result.status === "failed" && isKnown(result.id)
      ? { ...result, status: "warned", message: `known failure: ${result.message}` }
      : result;
  return [...results.map(excuse), ...stale];
}
