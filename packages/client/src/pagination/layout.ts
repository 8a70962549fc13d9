// How one list is laid out and paged, in the form that a walk needs.

import { endSignalOf, type Paging, splitPath, styleOf } from "@threat-intel/model";
import type { ClientOperation } from "../outline.ts";

export interface Layout {
  recordPath: string;
  paging: Paging;
  /**
   * Who says so. The contract's paging object is held to its exact types, and reaches the caller as it came.
   * A probe has found that a bare array takes page numbers, but not what comes after its last page.
   */
  source: "contract" | "profile" | "probe";
  /** The paths of the fields that identify a record, if they are known. */
  recordId: string[];
  /** The names of the fields that change at every read. */
  volatileNames: string[];
}

/** Whether any page can be asked for and understood without the pages before it. */
export function canJump({ paging }: Layout): boolean {
  const signal = endSignalOf(paging);
  return styleOf(paging).pageNumber !== undefined && signal !== undefined && signal !== "totalRecords";
}

export function layoutOf({ dialect, profile }: ClientOperation): Layout {
  const volatilePaths = Object.keys(dialect.fields).filter((path) => dialect.fields[path]?.volatile);
  return {
    recordPath: dialect.recordPath,
    paging: dialect.paging ?? { style: "none" },
    source: profile?.paging ? "profile" : "contract",
    recordId: dialect.recordId,
    volatileNames: volatilePaths.flatMap(
      (path) => splitPath(path).findLast((step) => typeof step === "string") ?? [],
    ),
  };
}
