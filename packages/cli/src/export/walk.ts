// Walks one list into an output.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Page, type PagedList, ThreatIntelError } from "@threat-intel/client";
import { describe } from "../problems.ts";
import { counted } from "../terminal.ts";
import type { Rendered } from "./lines.ts";
import type { Output } from "./output.ts";
import type { ScopeResult } from "./summary.ts";

const MOST_UNWRITTEN_PAGES = 4;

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
  render: (records: unknown[]) => Promise<Rendered>,
  output: Output,
  result: ScopeResult,
  onPage: () => void,
): Promise<void> {
  const totals = new Set<unknown>();
  let count = 0;
  /** Each waits for the one before, so pages are written in order, and none after a failure. */
  const writes: Promise<void>[] = [];
  try {
    for await (const { data, paging } of oneAhead(list)) {
      const { length } = data;
      count += length;
      if (typeof paging.totalRecords === "number" && totals.size < 2) totals.add(paging.totalRecords);
      const write = Promise.all([render(data), writes.at(-1)]).then(([page]) => {
        const { written, repeated } = output.append(page);
        result.fetched += length;
        result.written += written;
        result.repeated += repeated;
        onPage();
      });
      write.catch(() => {});
      if (writes.push(write) > MOST_UNWRITTEN_PAGES) await writes.shift();
    }
  } catch (error) {
    if (!(error instanceof ThreatIntelError)) throw error;
    result.error = describe(error);
    return;
  } finally {
    await Promise.allSettled(writes);
    await writes.at(-1);
  }
  // A total that moved says only that the list changed while it was read.
  if (totals.size === 1 && !totals.has(count)) {
    result.error = `The list ended after ${counted(count, "record")}, but its totalRecords is ${[...totals]}.`;
  }
}
