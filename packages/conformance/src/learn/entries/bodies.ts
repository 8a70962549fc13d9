// Learns the request bodies that the specification does not show, in the run's own groups.

import { isDeepStrictEqual } from "node:util";
import { type EntryProfile, type Place, type Profile, watchlistOperation } from "@threat-intel/model";
import type { Draft, FoundBody, Gap } from "@threat-intel/profiling";
import {
  asEntryBody,
  GROUP_TITLE_NAMES,
  type Listing,
  learnListedNames,
  listedAsSent,
  namesToTry,
  settle,
  usualConstants,
} from "@threat-intel/profiling";
import { outcomeOf, skip } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import type { Collection } from "../../writes/collection.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import { createAttempt, type Placement, shows, updateAttempt, writeOptions } from "./attempts.ts";

export interface BodyFindings {
  entries: Record<string, EntryProfile>;
  groupUpdate?: Profile["groupUpdate"];
  /** The kinds, and `group`, whose every body was proved. */
  proven: string[];
  /** For each kind, the gaps in its listed names once an entry of ours was in the list. */
  listedGaps: Map<string, Gap[]>;
  gaps: Gap[];
}

/** One kind of entry, while its bodies are tried. */
interface KindUnderTrial {
  collection: Collection;
  listing: Listing;
  /** The run's two groups. */
  groups: Placement;
  known: EntryProfile;
  /** What has been learnt of this kind. */
  entry: EntryProfile;
  findings: BodyFindings;
}

const draftOf = ({ value, group, constants }: FoundBody): Draft => ({
  values: [value],
  groups: group ? [group] : [],
  constants,
});

/** Creates the record that the update's bodies are tried on. */
async function createTarget(collection: Collection, draft: Draft | undefined, placement: Placement) {
  await collection.create(draft && writeOptions(draft, placement));
  const [id] = (await collection.list()).ids;
  if (id === undefined) skip("a test record was created, but is not listed");
  // A wrong body may erase the value by which it is known.
  collection.ownership.claim(id);
  return id;
}

/** An entry of ours in the list settles which field holds the value. */
function noteListedNames(
  { collection, listing, groups, entry, findings }: KindUnderTrial,
  entries: unknown[],
  stored: string,
): void {
  const withOurs = { ...listing.groups, ids: [...listing.groups.ids, ...groups.map(String)] };
  const hasStored = (values: unknown[]): boolean => shows(values, stored);
  const { names, gaps } = learnListedNames({ ...listing, entries, hasStored, groups: withOurs });
  entry.listed = names;
  findings.listedGaps.set(listing.kind.name, gaps);
  if (names.id) collection.watchlist.learnIdPath(names.id);
}

async function learnCreate(trial: KindUnderTrial): Promise<FoundBody | undefined> {
  const { collection, listing, groups, known, findings } = trial;
  const { kind, entries } = listing;
  const attempt = createAttempt(collection, groups, (all, stored) => noteListedNames(trial, all, stored));
  if (collection.watchlist.operations.create.stated.requestBody) {
    const stated = { value: kind.valueField, group: kind.groupField, constants: {} };
    const tried = await attempt(draftOf(stated));
    if (tried.result === "refused") skip(`every test value was refused: ${tried.reason}`);
    return tried.result === "listed" ? stated : skip("the list does not show the value that was sent");
  }
  const ofOtherKinds = Object.values(findings.entries).flatMap(({ create, listed }) => [
    create ?? {},
    listedAsSent(listed),
  ]);
  const search = {
    attempt,
    ...namesToTry(kind, [known.create ?? {}, listedAsSent(known.listed)], ofOtherKinds),
    constants: known.create?.constants ?? {},
    usual: usualConstants(entries),
  };
  return settle(search, ["entries", kind.name, "create"], findings.gaps, (body) => asEntryBody(body, kind));
}

async function learnUpdate(trial: KindUnderTrial, create: FoundBody): Promise<FoundBody | undefined> {
  const { collection, listing, groups, known, entry, findings } = trial;
  const { kind, entries } = listing;
  const search = {
    attempt: updateAttempt(collection, await createTarget(collection, draftOf(create), groups), groups),
    ...namesToTry(kind, [known.update ?? {}, create, listedAsSent(entry.listed)]),
    constants: known.update?.constants ?? create.constants,
    usual: usualConstants(entries),
  };
  return settle(search, ["entries", kind.name, "update"], findings.gaps, (body) => asEntryBody(body, kind));
}

async function learnKind(
  collection: Collection,
  listing: Listing,
  known: EntryProfile,
  findings: BodyFindings,
) {
  const { kind } = listing;
  const sandbox = sandboxOf(collection.session);
  const groups: Placement = [await sandbox.groupId(0), await sandbox.groupId(1)];
  const entry: EntryProfile = {};
  findings.entries[kind.name] = entry;
  const trial = { collection, listing, groups, known, entry, findings };

  const create = await learnCreate(trial);
  if (!create) return;
  if (!create.group) skip("no name that was tried puts an entry in a group");
  entry.create = asEntryBody(create, kind);
  if (!collection.watchlist.operations.update.stated.requestBody) {
    const update = await learnUpdate(trial, create);
    if (!update) return;
    // An update may be unable to move an entry, and still need its group.
    const body = asEntryBody({ ...update, group: update.group ?? create.group }, kind);
    if (!isDeepStrictEqual(body, entry.create)) entry.update = body;
  }
  findings.proven.push(kind.name);
}

async function learnGroupUpdate(
  collection: Collection,
  known: Profile["groupUpdate"],
  findings: BodyFindings,
) {
  const { valueField } = collection.watchlist;
  const describe = ({ value, constants }: FoundBody): Profile["groupUpdate"] => ({
    ...(value !== valueField && { name: value }),
    ...(Object.keys(constants).length > 0 && { constants }),
  });
  const search = {
    attempt: updateAttempt(collection, await createTarget(collection, undefined, []), []),
    values: [...new Set([known?.name ?? valueField, ...GROUP_TITLE_NAMES])],
    groups: [],
    constants: known?.constants ?? {},
    usual: {},
  };
  const body = await settle(search, ["groupUpdate"], findings.gaps, describe);
  if (!body) return;
  findings.groupUpdate = describe(body);
  findings.proven.push("group");
}

/** `known` is the profile so far, which the session's model already follows. */
export async function learnBodies(
  session: Session,
  listings: Listing[],
  known: Profile,
): Promise<BodyFindings> {
  const findings: BodyFindings = { entries: {}, proven: [], listedGaps: new Map(), gaps: [] };
  async function inSandbox(kind: string, place: Place, job: (collection: Collection) => Promise<void>) {
    const obstacle = await outcomeOf(() => sandboxOf(session).alone(kind, job));
    if (!obstacle) return;
    const problem = `Its request bodies could not be tried: ${obstacle.message}.`;
    findings.gaps.push({ place, problem, remedy: "Learn again when that has changed, or write them here." });
  }
  // A stated body needs no guess, and its entry shows names that the other kinds may share.
  const isStated = ({ kind }: Listing): number =>
    Number(Boolean(watchlistOperation(session.model, kind.name, "create").stated.requestBody));
  for (const listing of listings.toSorted((a, b) => isStated(b) - isStated(a))) {
    const { name } = listing.kind;
    await inSandbox(name, ["entries", name], (own) =>
      learnKind(own, listing, known.entries?.[name] ?? {}, findings),
    );
  }
  await inSandbox("group", ["groupUpdate"], (own) => learnGroupUpdate(own, known.groupUpdate, findings));
  return findings;
}
