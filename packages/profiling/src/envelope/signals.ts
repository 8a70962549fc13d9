// Finds the places that tell where a page stands in its list. One counts if it was right on every page read.

import type { Paging } from "@threat-intel/model";
import {
  isNamedLikeAnotherPage,
  mayCountOnePage,
  SIGNAL_NAMES,
  type SignalKey,
  wordsOfPlace,
} from "../names/paging.ts";
import { isNumbered, type ListPage, nextNumberOf, numberOf } from "./page.ts";
import { asCount, envelopeOf, isBlank } from "./places.ts";

interface Walked {
  way: Paging;
  pages: ListPage[];
  /** Absent if the end was not reached. */
  lastPage?: ListPage;
}

interface Signal {
  key: SignalKey | "next";
  /** Whether so much was read that a place could not be right by chance. Its name then does not matter. */
  isBeyondChance?(walked: Walked): boolean;
  isRight(value: unknown, page: ListPage, walked: Walked): boolean;
}

const hasMiddlePage = ({ pages, lastPage }: Walked): boolean => pages.length > 2 && lastPage !== undefined;
const totalOf = ({ lastPage }: Walked): number => (lastPage ? lastPage.offset + lastPage.records.length : -1);

/** A small total may equal another number of the envelope by chance, and so may this one: the HTTP status. */
const [MAX_SMALL_TOTAL, STATUS_OK] = [20, 200];

const hasTellingTotal = (walked: Walked): boolean =>
  walked.pages.length > 1 && totalOf(walked) > MAX_SMALL_TOTAL && totalOf(walked) !== STATUS_OK;

const SIGNALS: Signal[] = [
  {
    key: "next",
    isBeyondChance: hasMiddlePage,
    isRight(value, page, walked) {
      if (!isNumbered(walked.way)) return false;
      if (page === walked.lastPage) return value !== false && isBlank(value) && walked.pages.length > 1;
      return asCount(value) === nextNumberOf(page, walked.way);
    },
  },
  {
    key: "hasMore",
    isBeyondChance: hasMiddlePage,
    isRight(value, page, { way, lastPage }) {
      const isForeignLink = !way.next && typeof value === "string" && /^https?:/.test(value);
      return page === lastPage ? isBlank(value) : value === true || isForeignLink;
    },
  },
  {
    key: "isLast",
    isBeyondChance: hasMiddlePage,
    isRight: (value, page, { lastPage }) => value === (page === lastPage),
  },
  {
    key: "totalPages",
    isRight: (value, _, { lastPage }) => lastPage !== undefined && asCount(value) === lastPage.index + 1,
  },
  {
    key: "totalRecords",
    isBeyondChance: hasTellingTotal,
    isRight: (value, _, walked) => asCount(value) === totalOf(walked),
  },
  {
    key: "currentPage",
    isBeyondChance: hasMiddlePage,
    isRight: (value, page, walked) =>
      walked.way.style === "page" && asCount(value) === numberOf(page, walked.way),
  },
  {
    key: "pageSize",
    isRight: (value, _, { pages }) => pages.length > 1 && asCount(value) === pages[0]?.records.length,
  },
];

export function signalsOf(walked: Walked): Partial<Paging> {
  const envelopes = new Map(walked.pages.map((page) => [page, envelopeOf(page.exchange)]));
  const places = new Set([...envelopes.values()].flatMap((envelope) => [...envelope.keys()]));
  places.delete(walked.way.next ?? "");
  const found: Partial<Paging> = {};
  for (const { key, isBeyondChance, isRight } of SIGNALS) {
    const right = [...places]
      .filter((place) => key === "currentPage" || !isNamedLikeAnotherPage(place))
      .filter((place) => walked.pages.length > 1 || !mayCountOnePage(wordsOfPlace(place)))
      .filter((place) => [...envelopes].every(([page, values]) => isRight(values.get(place), page, walked)));
    const name = key === "next" ? /\bnext/ : SIGNAL_NAMES[key];
    const named = right.find((place) => name.test(wordsOfPlace(place)));
    const place = named ?? (isBeyondChance?.(walked) ? right[0] : undefined);
    if (place === undefined || walked.way[key]) continue;
    found[key] = place;
    places.delete(place);
  }
  return found;
}

/** A place whose name and value say that more records follow this page. */
export function signalOfMore({ exchange, records, index, offset }: ListPage): Partial<Paging> | undefined {
  for (const [place, value] of envelopeOf(exchange)) {
    const words = wordsOfPlace(place);
    const count = asCount(value);
    const isSet = count === undefined ? !isBlank(value) : count > 0;
    if (/\b(more|next)/.test(words) && isSet) return { hasMore: place };
    if (SIGNAL_NAMES.totalPages.test(words)) {
      if ((count ?? 0) > index + 1) return { totalPages: place };
    } else if (/total|count$/.test(words) && (count ?? 0) > offset + records.length) {
      return { totalRecords: place };
    }
  }
  return undefined;
}
