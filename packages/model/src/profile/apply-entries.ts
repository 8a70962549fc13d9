// Applies a profile's `entries` and `groupUpdate` to the watchlist operations.
import { mapKeys, ownValue } from "../json.ts";
import { entryKindByName } from "../lookup.ts";
import type { Dialect, EntryKindOutline, OperationOutline, Outline } from "../model.ts";
import type { EntryBody, EntryProfile, Profile } from "../profile-format.ts";
import { contradiction, type Place, ProfileError } from "./error.ts";

type Part = "value" | "id" | "group";
type PartNames = Partial<Record<Part, string>>;

interface NamedPart {
  part: Part;
  ours: string;
  theirs: string;
}

/** The name of each part of an entry, in the contract and on the server. */
function partsOf(kind: EntryKindOutline, names: PartNames): NamedPart[] {
  const contractNames = { value: kind.valueField, id: kind.idField, group: kind.groupField };
  return (["value", "id", "group"] as const).map((part) => ({
    part,
    ours: contractNames[part],
    theirs: names[part] ?? contractNames[part],
  }));
}

const isRenamed = ({ ours, theirs }: NamedPart): boolean => ours !== theirs;

function namesFrom(kind: EntryKindOutline, names: PartNames, place: Place): Record<string, string> {
  const parts = partsOf(kind, names);
  const renamed = parts.filter(isRenamed);
  for (const { part, theirs } of renamed) {
    const isShared = parts.some((other) => other.part !== part && other.theirs === theirs);
    if (!theirs || isShared) throw new ProfileError([...place, part], "needs a name of its own.");
  }
  return Object.fromEntries(renamed.map(({ ours, theirs }) => [ours, theirs]));
}

function applyBody(
  { stated }: OperationOutline,
  kind: EntryKindOutline,
  body: EntryBody,
  place: Place,
): Partial<Dialect> {
  const bodyNames = namesFrom(kind, body, place);
  const bodyConstants = body.constants ?? {};
  if (stated.requestBody && Object.keys({ ...bodyNames, ...bodyConstants }).length > 0) {
    throw contradiction(place, `a body of ${kind.valueField} and ${kind.groupField}`);
  }
  return { bodyNames, bodyConstants };
}

function applyListed(
  { dialect }: OperationOutline,
  kind: EntryKindOutline,
  names: PartNames,
  place: Place,
): Partial<Dialect> {
  const stated = partsOf(kind, names).find((part) => isRenamed(part) && dialect.fields[part.ours]?.isStated);
  if (stated) throw contradiction([...place, stated.part], `"${stated.ours}"`);
  const recordNames = namesFrom(kind, names, place);
  const serverName = (name: string): string => ownValue(recordNames, name) ?? name;
  return {
    recordNames,
    fields: mapKeys(dialect.fields, serverName),
    recordId: dialect.recordId.map(serverName),
  };
}

function applyEntry(
  operation: OperationOutline,
  kind: EntryKindOutline,
  entry: EntryProfile,
): Partial<Dialect> {
  const place = ["entries", kind.name];
  const action = operation.watchlist?.action;
  if (action === "delete") return {};
  const listed = applyListed(operation, kind, entry.listed ?? {}, [...place, "listed"]);
  if (action !== "create" && action !== "update") return listed;
  const inherited = operation.stated.requestBody ? undefined : entry.create;
  return { ...listed, ...applyBody(operation, kind, entry[action] ?? inherited ?? {}, [...place, action]) };
}

function applyGroupUpdate({ name, constants = {} }: NonNullable<Profile["groupUpdate"]>): Partial<Dialect> {
  return { bodyNames: name && name !== "name" ? { name } : {}, bodyConstants: constants };
}

/** What the profile changes in the operation's dialect. */
export function entryChanges(
  operation: OperationOutline,
  model: Outline,
  profile: Profile,
): Partial<Dialect> {
  if (!operation.watchlist) return {};
  const { kind, action } = operation.watchlist;
  if (kind === "group") return action === "update" ? applyGroupUpdate(profile.groupUpdate ?? {}) : {};
  const entry = ownValue(profile.entries, kind);
  return entry ? applyEntry(operation, entryKindByName(model, kind), entry) : {};
}
