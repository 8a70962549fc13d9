// Works out a server's profile: first by reading, and then, if that is allowed, by trying request bodies.

import {
  applyProfile,
  type EntryProfile,
  type Model,
  mapValues,
  mergeProfiles,
  type Profile,
  watchlistOperation,
} from "@threat-intel/model";
import type { Gap, Observation } from "@threat-intel/profiling";
import {
  type Assembly,
  assemble,
  BODIES_TRIED,
  contradictionGap,
  describeOperations,
  type Listing,
  learnListedNames,
  withinSpecification,
} from "@threat-intel/profiling";
import type { Aftermath } from "../errors.ts";
import { scrub } from "../http/scrub.ts";
import type { CutShort } from "../http/session.ts";
import type { ConformanceOptions } from "../options.ts";
import { withSession } from "../session/connect.ts";
import { type BodyFindings, learnBodies } from "./entries/bodies.ts";
import { survey } from "./survey.ts";

export interface Learning extends Assembly, Aftermath {
  observations: Observation[];
  /** The kinds of entry, and `group`, whose request bodies were proved. */
  provenBodies: string[];
  requestCount: number;
  /** How many requests a rate limit refused, and then let through. */
  limitedRequests: number;
  cutShort?: CutShort;
}

/** A list that is paged by cursor or link must be read to its end, so this is more than a run of checks reads. */
const DEFAULT_MAX_PAGES = 200;

const bodiesNotTried: Gap = {
  place: ["entries"],
  problem:
    "Request bodies were not tried, so `watchlist sync` sends the contract's unless the file has others.",
  remedy: "Learn again with --allow-writes.",
};

function entriesAsListed(listings: Listing[], existing?: Profile, written?: BodyFindings) {
  const entries: Record<string, EntryProfile> = {};
  const gaps: Gap[] = [];
  for (const listing of listings) {
    const { name } = listing.kind;
    const read = listing.entries.length > 0 ? learnListedNames(listing) : undefined;
    const note = written?.proven.includes(name) ? BODIES_TRIED : undefined;
    entries[name] = { note, listed: read?.names, ...written?.entries[name] };
    const wasTried = existing?.entries?.[name]?.note === BODIES_TRIED;
    const unseen: Gap = {
      place: ["entries", name, "listed"],
      problem: "There are no entries, so the names under which they are listed are unknown.",
      remedy: "Learn again with --allow-writes, or when there are some.",
    };
    gaps.push(...(written?.listedGaps.get(name) ?? read?.gaps ?? (wasTried ? [] : [unseen])));
  }
  return { entries, gaps };
}

/** No list can be read without these. The rest of a profile is put to the test, and so is not applied. */
function withKnownParameters(model: Model, known: Profile | undefined): Model {
  const operations = mapValues(known?.operations ?? {}, ({ parameters }) => ({ parameters }));
  return { ...applyProfile(model, { version: 2, operations }), profile: undefined };
}

/** `model` is the contract's. `existing` is a profile to add to, which must be valid. */
export async function learn(
  model: Model,
  options: ConformanceOptions,
  existing?: Profile,
): Promise<Learning> {
  const limited = { ...options, maxPages: options.maxPages ?? DEFAULT_MAX_PAGES };
  const reading = await withSession(withKnownParameters(model, existing), limited, (session) =>
    survey(session, existing, options.onProgress),
  );
  const { observations, listings, unread } = reading.result;
  const { allowWrites, apiKey } = reading.session.settings;

  // A session of its own, whose model knows how entries are listed. It needs their ids to remove its own.
  const listed = withinSpecification(model, { version: 1, entries: entriesAsListed(listings).entries });
  const known = mergeProfiles(existing, listed.profile).profile;
  const writing = allowWrites
    ? await withSession(applyProfile(model, known), limited, (session) =>
        learnBodies(session, listings, known),
      )
    : undefined;

  const written = writing?.result;
  const wasRead = ({ kind }: Listing): boolean =>
    !unread.has(watchlistOperation(model, kind.name, "list").id);
  const { entries, gaps: entryGaps } = entriesAsListed(listings.filter(wasRead), existing, written);
  const ofWrites = withinSpecification(model, { version: 1, entries, groupUpdate: written?.groupUpdate });
  const ofReads = describeOperations(applyProfile(model, ofWrites.profile), observations, apiKey, existing);
  const found = withinSpecification(model, { ...ofWrites.profile, operations: ofReads.operations });
  const wereAllTried = listings.every(({ kind }) => existing?.entries?.[kind.name]?.note === BODIES_TRIED);
  const sessions = [reading.session, ...(writing ? [writing.session] : [])];
  // A problem may quote the server's refusal.
  const scrubbed = (gap: Gap): Gap => ({ ...gap, problem: scrub(gap.problem, reading.session.settings) });
  const gaps = [
    ...(written?.gaps ?? (wereAllTried ? [] : [bodiesNotTried])),
    ...entryGaps,
    ...ofWrites.leftOut.map(contradictionGap),
    ...ofReads.gaps,
    ...found.leftOut.map(contradictionGap),
  ];
  return {
    ...assemble(existing, found.profile, gaps.map(scrubbed)),
    observations,
    provenBodies: written?.proven ?? [],
    requestCount: sessions.reduce((sum, { log }) => sum + log.length, 0),
    limitedRequests: sessions.reduce((sum, { limitedRequests }) => sum + limitedRequests, 0),
    cutShort: writing?.session.cutShort ?? reading.session.cutShort,
    changedRecords: writing?.changedRecords ?? [],
    leftovers: writing?.leftovers ?? [],
  };
}
