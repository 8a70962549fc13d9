// The `entries` and `groupUpdate` sections of a profile.
import type {
  EntryBody,
  EntryKind,
  EntryProfile,
  Model,
  Place,
  Profile,
  WatchlistAction,
} from "@threat-intel/model";
import type { Described } from "../document/described.ts";
import { isMarked } from "../document/members.ts";
import type { Shape } from "../document/shape.ts";
import { type Note, type Noter, noterFor } from "../notes.ts";
import { claimGroup, claimGroupName, claimId, claimValue, EntryFields, leavesOf } from "./entry-fields.ts";
import { findRecords } from "./records.ts";

const findOperation = (all: Described[], kind: string, action: WatchlistAction): Described | undefined =>
  all.find(({ operation: { watchlist } }) => watchlist?.kind === kind && watchlist.action === action);

/** Its notes continue a sentence, such as "In a create, …". */
function partNoter(notes: Note[], subject: string, opening: string, place: Place): Noter {
  const note = noterFor(notes, subject, place);
  return (kind, text) => note(kind, `${opening}, ${text}`);
}

/** `skipped` marks the fields that only travel the other way. */
function describedFields(
  shape: Shape | undefined,
  { read }: Described,
  skipped: "readOnly" | "writeOnly",
  note: Noter,
): EntryFields | undefined {
  const members = shape ? leavesOf(shape, read).filter((member) => !isMarked(member, skipped)) : [];
  if (members.length > 0) return new EntryFields(members, note);
  note("gap", "the document does not describe the fields.");
  return undefined;
}

/** Undefined if the specification states the body, or the document does not describe it. */
function bodyFields(described: Described | undefined, note: Noter): EntryFields | undefined {
  if (!described || described.operation.stated.requestBody) return undefined;
  return describedFields(described.requestBody, described, "readOnly", note);
}

function importBody(described: Described | undefined, kind: EntryKind, note: Noter): EntryBody | undefined {
  const fields = bodyFields(described, note);
  if (!fields) return undefined;
  const group = claimGroup(fields, kind);
  const value = claimValue(fields, kind);
  return { value, group, constants: fields.constants() };
}

function importListed(list: Described | undefined, kind: EntryKind, note: Noter): EntryProfile["listed"] {
  if (!list || list.operation.dialect.fields[kind.valueField]?.isStated) return undefined;
  const fields = describedFields(findRecords(list)?.shape, list, "writeOnly", note);
  if (!fields) return undefined;
  const group = claimGroup(fields, kind);
  const id = claimId(fields, kind);
  return { value: claimValue(fields, kind), id, group };
}

function importEntry(kind: EntryKind, all: Described[], notes: Note[]): EntryProfile {
  const operation = (action: WatchlistAction): Described | undefined => findOperation(all, kind.name, action);
  const noter = (part: string, opening: string): Noter =>
    partNoter(notes, `${kind.name} entries`, opening, ["entries", kind.name, part]);
  const create = importBody(operation("create"), kind, noter("create", "In a create"));
  const update = importBody(operation("update"), kind, noter("update", "In an update"));
  const listed = importListed(operation("list"), kind, noter("listed", "In a list"));
  // An update is like a create unless the profile says otherwise, so even an empty one may need saying.
  const updateDiffers = update && JSON.stringify(update) !== JSON.stringify(create ?? {});
  return { create, listed, ...(updateDiffers && { update }) };
}

export const importEntries = (model: Model, all: Described[], notes: Note[]): Profile["entries"] =>
  Object.fromEntries(model.entryKinds.map((kind) => [kind.name, importEntry(kind, all, notes)]));

export function importGroupUpdate(all: Described[], notes: Note[]): Profile["groupUpdate"] {
  const note = partNoter(notes, "groups", "In an update", ["groupUpdate"]);
  const fields = bodyFields(findOperation(all, "group", "update"), note);
  return fields && { name: claimGroupName(fields), constants: fields.constants() };
}
