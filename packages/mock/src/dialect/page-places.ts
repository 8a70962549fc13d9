// Where a response says what it knows about a page: at paths in its body, or in its headers.
import { validateHeaderName } from "node:http";
import {
  type Model,
  type Operation,
  type PathStep,
  ProfileError,
  splitPath,
  valueAt,
} from "@threat-intel/model";
import { oncePerOperation } from "../per-operation.ts";
import { exampleOf } from "./call.ts";

/** In the order in which a body gives them. */
const PAGE_FACTS = [
  "hasMore",
  "isLast",
  "next",
  "pageSize",
  "totalPages",
  "totalRecords",
  "currentPage",
] as const;

export type PageFact = (typeof PAGE_FACTS)[number];
export type PagePlace = { fact: PageFact } & (
  | { in: "body"; path: PathStep[] }
  | { in: "header"; name: string }
);

function placeOf(operation: Operation, fact: PageFact): PagePlace | undefined {
  const { dialect, profile, stated } = operation;
  const place = dialect.paging?.[fact];
  if (!place) return undefined;
  if (place.startsWith("header:"))
    return { fact, in: "header", name: place.slice("header:".length).toLowerCase() };
  // A bare array has no room for anything else.
  if (dialect.recordPath === "") return undefined;
  // The contract allows totals on any list, and the mock sends them only where the example does.
  const hasContractLayout = stated.response === "layout" || !profile?.paging;
  if (hasContractLayout && valueAt(exampleOf(operation), place) === undefined) return undefined;
  return { fact, in: "body", path: splitPath(place) };
}

export const pagePlaces = oncePerOperation((operation): PagePlace[] =>
  PAGE_FACTS.flatMap((fact) => placeOf(operation, fact) ?? []),
);

/** Node would throw in the middle of a response, so a bad name is refused at the start. */
export function checkHeaderNames({ operations }: Model): void {
  for (const operation of operations.filter(({ profile }) => profile?.paging)) {
    for (const place of pagePlaces(operation)) {
      try {
        if (place.in === "header") validateHeaderName(place.name);
      } catch {
        const problem = 'is not the name of a header. Write it as in "header:X-Next", with no spaces.';
        throw new ProfileError(["operations", operation.id, "paging", place.fact], problem);
      }
    }
  }
}
