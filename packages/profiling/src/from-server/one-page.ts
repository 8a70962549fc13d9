// Paging for a list that had no second page to prove it on. What is written is marked, and always reported.
import { isDeepStrictEqual } from "node:util";
import { endSignalOf, type Operation, type Paging, valueAt } from "@threat-intel/model";
import { saysItIsLast } from "../envelope/page.ts";
import { envelopeOf, isBlank } from "../envelope/places.ts";
import { signalOfMore } from "../envelope/signals.ts";
import { setting } from "../gap.ts";
import { isNamedLikeNext } from "../names/paging.ts";
import type { Advice, Observation, OnePage } from "./observation.ts";

/** A first response with more records than this, and no way on, is taken for the whole list. */
const LARGEST_USUAL_PAGE = 100;

const placesOf = (paging: Paging): string[] =>
  [paging.next, paging.hasMore, paging.isLast, paging.totalPages, paging.totalRecords].flatMap(
    (place) => place ?? [],
  );

/** Whether this list has the places that another list's paging names, and ends as that paging says. */
function fits(paging: Paging, { first, acceptedParameter }: OnePage): boolean {
  const envelope = envelopeOf(first.exchange);
  const places = placesOf(paging);
  // The place of the next page may be absent on the last.
  const hasPlaces =
    places.some((place) => envelope.has(place)) &&
    places.every((place) => envelope.has(place) || place === paging.next);
  const isContradicted =
    acceptedParameter &&
    paging.style !== "link" &&
    (acceptedParameter.parameter !== paging.parameter || acceptedParameter.firstPage !== paging.firstPage);
  return hasPlaces && !isContradicted && saysItIsLast(first, paging) === true;
}

/** With this, a list that outgrows its one page gives an error, rather than losing records in silence. */
function guardOf({ first }: OnePage): Partial<Paging> {
  const blank = [...envelopeOf(first.exchange)].find(
    ([place, value]) => isBlank(value) && (isNamedLikeNext(place) || /more/i.test(place)),
  );
  return blank ? { hasMore: blank[0] } : {};
}

const STUCK = {
  problem: "The response says that more records follow, but no way to ask for them was found.",
  remedy: `Write the paging, as in ${setting("paging", { style: "page", parameter: "NAME" })}, and learn again.`,
};

const unproven = (source: string): Advice => ({
  problem: `No second page was found, so its paging is unproven. ${source}`,
  remedy: "Learn again when the list is longer, or write the paging that the provider documents.",
});

/**
 * An empty list may come with a full array beside it, such as its facets. If an array is empty where a proven
 * list has its records, that is the list. `others` are the lists whose paging was proved.
 */
export function preferProvenPath(observation: Observation, others: Observation[]): Observation {
  const { operation, onePage, recordPath, gaps } = observation;
  const provenPaths = others.flatMap((other) => other.recordPath ?? []);
  if (!onePage || provenPaths.includes(recordPath ?? "")) return observation;
  const { json } = onePage.first.exchange;
  const emptyPath = provenPaths.find((path) => isDeepStrictEqual(valueAt(json, path), []));
  if (emptyPath === undefined) return observation;
  const first = { ...onePage.first, records: [] };
  return { operation, recordPath: emptyPath, records: [], volatile: [], gaps, onePage: { first } };
}

/** `others` are the lists whose paging was proved. */
export function settleOnePage(observation: Observation, others: Observation[]): Observation {
  const { operation, onePage } = observation;
  if (!onePage) return observation;
  const { first, acceptedParameter } = onePage;
  const settled = (paging: Paging, gap?: Advice): Observation => ({
    ...observation,
    paging: { ...paging, ...(gap && { unproven: true }) },
    onePage: undefined,
    gaps: [...observation.gaps, ...(gap ? [{ place: ["operations", operation.id, "paging"], ...gap }] : [])],
  });

  const more = signalOfMore(first);
  if (more) return settled({ style: "none", ...more }, STUCK);
  const isStated = ({ stated }: Operation): boolean => stated.response === "layout";
  const alike = others.filter((other) => isStated(other.operation) === isStated(operation));
  const listWithSamePaging = alike.find(({ paging }) => paging && fits(paging, onePage));
  if (listWithSamePaging?.paging && !operation.stated.pageParameter) {
    return settled(
      listWithSamePaging.paging,
      unproven(`It is taken from ${listWithSamePaging.operation.id}.`),
    );
  }
  if (acceptedParameter) {
    const guard = endSignalOf(acceptedParameter) ? {} : guardOf(onePage);
    return settled(
      { ...acceptedParameter, ...guard },
      unproven(`The server accepts "${acceptedParameter.parameter}".`),
    );
  }
  const assumed = operation.dialect.paging;
  if (assumed && envelopeOf(first.exchange).has(assumed.hasMore ?? "")) {
    return settled(assumed, unproven("The contract's is assumed."));
  }
  const isWhole = first.records.length > LARGEST_USUAL_PAGE;
  const gap = unproven("The first response is taken for the whole list.");
  return settled({ style: "none", ...guardOf(onePage) }, isWhole ? undefined : gap);
}
