// Finds the request body of a write by trying bodies. A body counts only if the list then shows its value.
import type { Scalar } from "@threat-intel/model";
import { NAME_OF_A_GROUP, NAME_OF_AN_OWNER } from "../names/entries.ts";
import { wordsOf } from "../names/words.ts";
import { type Demand, demandsIn } from "./complaint.ts";

/** A body to try, as the names of its fields. */
export interface Draft {
  /** Each is given the value. */
  values: string[];
  /** Each is given the group that the entry is meant for. */
  groups: string[];
  /** Each is given our other group, so that the entry stays with us whichever name the server reads. */
  decoys?: string[];
  constants: Record<string, Scalar>;
}

export type Trial =
  | { result: "refused"; complaint: unknown; reason: string }
  | { result: "not-listed" }
  | { result: "listed"; isInGroup: boolean };

export interface BodySearch {
  attempt(draft: Draft): Promise<Trial>;
  /** Names to try, likeliest first. */
  values: string[];
  groups: string[];
  /** Constants from the profile, or from the create when an update is searched for. */
  constants: Record<string, Scalar>;
  /** The fields that have one and the same value in all listed entries, such as a `type`. */
  usual: Record<string, Scalar>;
}

export interface FoundBody {
  value: string;
  /** Absent if no name decides the group. */
  group?: string;
  constants: Record<string, Scalar>;
  /** A constant for which the server would take several values. The first was used. */
  open?: Demand;
}

const MAX_AMENDMENTS = 5;
const MAX_NAMES_ONE_BY_ONE = 12;

function constantFor({ field, choices }: Demand, { usual }: BodySearch): Scalar | undefined {
  const common = usual[field];
  return common !== undefined && (choices.length === 0 || choices.includes(common)) ? common : choices[0];
}

/** The draft with what the server asks for. A narrow draft swaps a name, and a wide one adds it. */
function amended(draft: Draft, demand: Demand, search: BodySearch): Draft {
  const { field } = demand;
  const words = wordsOf(field);
  // The choices for a value, a group or an owner would be the account's own.
  const mayBeConstant =
    field !== search.values[0] && !NAME_OF_AN_OWNER.test(words) && !NAME_OF_A_GROUP.test(words);
  const constant = mayBeConstant ? constantFor(demand, search) : undefined;
  if (constant !== undefined) {
    const values = draft.values.filter((name) => name !== field);
    return { ...draft, values, constants: { ...draft.constants, [field]: constant } };
  }
  if ([...draft.values, ...draft.groups].includes(field)) return draft;
  const isGroup = draft.groups.length > 0 && NAME_OF_A_GROUP.test(words) && !search.values.includes(field);
  const part = isGroup ? "groups" : "values";
  const isNarrow = draft.values.length === 1 && draft.groups.length <= 1;
  return { ...draft, [part]: isNarrow ? [field] : [...draft[part], field] };
}

/** Tries a draft, and amends it for as long as the refusals ask for something new. */
async function satisfy(start: Draft, search: BodySearch, demands: Demand[]): Promise<Draft | undefined> {
  let draft = start;
  for (let round = 0; round <= MAX_AMENDMENTS; round++) {
    const trial = await search.attempt(draft);
    if (trial.result === "listed") return draft;
    const asked = trial.result === "refused" ? demandsIn(trial.complaint) : [];
    demands.push(...asked);
    const next = asked.reduce((sofar, demand) => amended(sofar, demand, search), draft);
    if (JSON.stringify(next) === JSON.stringify(draft)) break;
    draft = next;
  }
  return undefined;
}

/** Bodies with every likely name come first. One name at a time is for servers that refuse unknown fields. */
function* drafts({ values, groups, constants, usual }: BodySearch): Generator<Draft> {
  const [likeliest, likeliestGroup] = [values.slice(0, 1), groups.slice(0, 1)];
  yield { values: likeliest, groups, constants };
  yield { values, groups, constants: {} };
  if (Object.keys(usual).length > 0) yield { values, groups, constants: usual };
  yield { values: likeliest, groups: likeliestGroup, constants };
  for (const group of groups.slice(0, MAX_NAMES_ONE_BY_ONE))
    yield { values: likeliest, groups: [group], constants: {} };
  for (const value of values.slice(0, MAX_NAMES_ONE_BY_ONE))
    yield { values: [value], groups: likeliestGroup, constants: {} };
}

async function findFirst(names: string[], works: (name: string) => Promise<boolean>) {
  for (const name of names) if (await works(name)) return name;
  return undefined;
}

/** Takes from an accepted draft everything that it can do without. */
async function narrowed(accepted: Draft, { attempt }: BodySearch): Promise<FoundBody | undefined> {
  const isListed = async (draft: Draft): Promise<boolean> => (await attempt(draft)).result === "listed";
  const isPlaced = async (draft: Draft): Promise<boolean> => {
    const trial = await attempt(draft);
    return trial.result === "listed" && trial.isInGroup;
  };
  const value = await findFirst(
    accepted.values,
    async (name) => accepted.values.length === 1 || isListed({ ...accepted, values: [name] }),
  );
  if (value === undefined) return undefined;
  let draft = { ...accepted, values: [value] };
  for (const name of Object.keys(draft.constants)) {
    const { [name]: _, ...constants } = draft.constants;
    if (await isListed({ ...draft, constants })) draft = { ...draft, constants };
  }
  const group = await findFirst(draft.groups, (name) =>
    isPlaced({ ...draft, groups: [name], decoys: draft.groups.filter((other) => other !== name) }),
  );
  const isProven =
    group === undefined || draft.groups.length === 1 || (await isPlaced({ ...draft, groups: [group] }));
  return isProven ? { value, group, constants: draft.constants } : undefined;
}

/** `demands` is what the refusals asked for, to tell the user if no body was found. */
export async function searchBody(search: BodySearch): Promise<{ body?: FoundBody; demands: Demand[] }> {
  const demands: Demand[] = [];
  for (const draft of drafts(search)) {
    const accepted = await satisfy(draft, search, demands);
    if (!accepted) continue;
    const body = await narrowed(accepted, search);
    const isOpen = ({ field, choices }: Demand): boolean =>
      choices.length > 1 && field in accepted.constants && accepted.constants[field] !== search.usual[field];
    return { body: body && { ...body, open: demands.find(isOpen) }, demands };
  }
  return { demands };
}
