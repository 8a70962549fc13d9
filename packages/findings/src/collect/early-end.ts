// A server may leave the cursor out of its last page. So if it renames the cursor, every list seems to have one page.
import { endSignalOf, type Operation } from "@threat-intel/model";
import {
  asCount,
  envelopeOf,
  isBlank,
  type ListPage,
  SIGNAL_NAMES,
  signalOfMore,
  valueAtPlace,
  wordsOfPlace,
} from "@threat-intel/profiling";
import { counted, formatCount } from "@threat-intel/text/counts";
import { FindingsError } from "../errors.ts";
import type { ListJob } from "./job.ts";
import type { Middleware } from "./service.ts";

/** Where the profile expects word of the next page, if the client would take its absence for the end. */
export function placeOfNextPage({ profile, dialect: { paging } }: Operation): string | undefined {
  if (!profile?.paging || !paging || paging.style === "none") return undefined;
  const signal = endSignalOf(paging);
  return signal === "next" || signal === "hasMore" ? paging[signal] : undefined;
}

/** Keeps a copy of a list's first response, since the client gives only its records. */
export class FirstResponse {
  #url: string | undefined;
  #response: Response | undefined;

  readonly middleware: Middleware = {
    onResponse: ({ request, response }) => {
      this.#url ??= request.url;
      if (response.ok && request.url === this.#url) this.#response = response.clone();
    },
  };

  async asPage(records: unknown[]): Promise<ListPage> {
    const json = await this.#response?.json().catch(() => undefined);
    const headers = Object.fromEntries(this.#response?.headers ?? []);
    return { exchange: { json, headers }, records, index: 0, offset: 0 };
  }
}

function saysItIsWhole({ exchange, records }: ListPage): boolean {
  return [...envelopeOf(exchange)].some(([place, value]) => {
    const words = wordsOfPlace(place);
    if (SIGNAL_NAMES.hasMore.test(words)) return isBlank(value);
    if (SIGNAL_NAMES.totalPages.test(words)) return asCount(value) === 1;
    // A `count` may be of this page alone.
    return /total/.test(words) && asCount(value) === records.length;
  });
}

/** For a reading that had one page. Throws if that is not to be believed, and gives the doubt if it has one. */
export function checkOnlyPage(job: ListJob, page: ListPage, place: string): string | undefined {
  if (valueAtPlace(page.exchange, place) !== undefined) return undefined;
  const { records, largestPage } = job.list;
  const { length } = page.records;
  const hasSignOfMore = signalOfMore(page) !== undefined;
  // A page with room to spare is a last page. A window may well have as many records as fill one.
  const mayBeCut = length >= (largestPage ?? Number.POSITIVE_INFINITY) && !job.window && !saysItIsWhole(page);
  const remedy = "The server may have changed its pagination. Run: threat-intel profile learn FILE";
  if (length < records && (hasSignOfMore || mayBeCut)) {
    throw new EarlyEndError(
      `The list ended after one page of ${counted(length, "record")}, where it had ${formatCount(records)}, and that page has no ${place}. ${remedy}`,
    );
  }
  if (!hasSignOfMore) return undefined;
  return `its only page has no ${place}, yet seems to say that more follow. ${remedy}`;
}

/** Another run would end in the same way. */
export class EarlyEndError extends FindingsError {}
