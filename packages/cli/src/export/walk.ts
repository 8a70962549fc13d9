// Walks one list into an output.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Page, type PagedList, ThreatIntelError } from "@threat-intel/client";
import { describe } from "../problems.ts";
import { counted } from "../terminal.ts";
import type { LineMaker } from "./lines.ts";
import type { Output } from "./output.ts";
import type { ScopeResult } from "./summary.ts";

/** Asks for the next page before it yields one, so that the server works while we do. */
async function* oneAhead(list: PagedList<unknown>): AsyncGenerator<Page<unknown>> {
  const pages = list.pages();
  for (let current = await pages.next(); !current.done; ) {
    const next = pages.next();
    next.catch(() => {});
    await nextTurn();
    yield current.value;
    current = await next;
  }
}

/** Keeps `result` up to date, with a failure of the service too. It throws only if the output fails. */
export async function walk(
  list: PagedList<unknown>,
  lines: LineMaker,
  output: Output,
  result: ScopeResult,
  onPage: () => void,
): Promise<void> {
  const totals = new Set<unknown>();
  let count = 0;
  try {
    for await (const { data, paging } of oneAhead(list)) {
      const fetchedAt = new Date().toISOString();
      const { written, repeated } = output.append(data.map(lines.identify), (record) =>
        lines.lineOf(record, fetchedAt),
      );
      result.written += written;
      result.repeated += repeated;
      result.fetched += data.length;
      count += data.length;
      if (typeof paging.totalRecords === "number" && totals.size < 2) totals.add(paging.totalRecords);
      onPage();
    }
  } catch (error) {
    if (!(error instanceof ThreatIntelError)) throw error;
    result.error = describe(error);
    return;
  }
  // A total that moved says only that the list changed while it was read.
  if (totals.size === 1 && !totals.has(count)) {
    result.error = `The list ended after ${counted(count, "record")}, but its totalRecords is ${[...totals]}.`;
  }
}
