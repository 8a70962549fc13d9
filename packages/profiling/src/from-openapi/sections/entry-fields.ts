// Tells which field of a watchlist entry is its value, which its group and which its id.

import type { EntryKind, Scalar } from "@threat-intel/model";
import { NAME_OF_A_DETAIL, NAME_OF_A_GROUP, NAME_OF_AN_OWNER, VALUE_NAMES } from "../../names/entries.ts";
import { wordsOf, wordsOfPath } from "../../names/words.ts";
import { isScalar, type Member, mayBe, singleMembersOf } from "../document/members.ts";
import type { Shape, ShapeReader } from "../document/shape.ts";
import { listed, type Noter } from "../notes.ts";

const GROUP_NAME = new RegExp(`(^| )(${NAME_OF_A_GROUP.source}) ?(id|uuid)?$`);
const ID_NAME = /^(\w+ )?(id|uid|uuid|pk)$|^(entry|item)id$/;

export const leavesOf = (shape: Shape, read: ShapeReader): Member[] =>
  singleMembersOf(shape, read).filter((member) => isScalar(member.shape));

const isAlwaysRequired = (member: Member | undefined): boolean =>
  !member || (member.isRequired && isAlwaysRequired(member.parent));
const constantOf = ({ shape }: Member): Scalar | undefined =>
  shape.choices?.length === 1 ? (shape.choices[0] as Scalar) : undefined;

/** Hands out the fields of an entry, each to one of its parts. */
export class EntryFields {
  #unclaimed: Member[];
  readonly #note: Noter;

  constructor(members: Member[], note: Noter) {
    this.#unclaimed = members;
    this.#note = note;
  }

  /** The first test that any field passes decides. Returns the field's path, unless it is the contract's. */
  claim(part: string, contractName: string, tests: ((member: Member) => boolean)[]): string | undefined {
    const isExact = ({ path }: Member): boolean => path === contractName;
    const test = [isExact, ...tests].find((candidate) => this.#unclaimed.some(candidate));
    const matching = test ? this.#unclaimed.filter(test) : [];
    const [found] = matching;
    if (!found || matching.length > 1) {
      const problem = found
        ? `may be any of ${listed(matching.map(({ path }) => path))}`
        : "is not among the fields";
      this.#note("gap", `the ${part} ${problem}. Set "${part}".`);
      return undefined;
    }
    this.#unclaimed = this.#unclaimed.filter((member) => member !== found);
    if (isExact(found)) return undefined;
    this.#note("assumption", `${listed([found.path])} is taken to be the ${part}.`);
    return found.path;
  }

  /** The required fields that no part has claimed. Only one with a single allowed value can be filled in. */
  constants(): Record<string, Scalar> | undefined {
    const required = this.#unclaimed.filter(isAlwaysRequired);
    const open = required.filter((member) => constantOf(member) === undefined).map(({ path }) => path);
    if (open.length > 0) this.#note("gap", `a value is required for ${listed(open)}. Add it to "constants".`);
    const constant = required.filter((member) => constantOf(member) !== undefined);
    return constant.length > 0
      ? Object.fromEntries(constant.map((member) => [member.path, constantOf(member) ?? null]))
      : undefined;
  }
}

const isFreeText = ({ path, shape }: Member): boolean =>
  mayBe(shape, "string", "integer") && !shape.choices && !NAME_OF_A_DETAIL.test(wordsOfPath(path));

/** For a ransomware group, a field such as `group` is the value. */
const namesGroup = (path: string, { valueField }: EntryKind): boolean =>
  GROUP_NAME.test(wordsOf(path)) && wordsOfPath(path) !== valueField;

export function claimGroup(fields: EntryFields, kind: EntryKind): string | undefined {
  return fields.claim("group", kind.groupField, [
    ({ path }) => /watch ?list ?(id|uuid)?$/.test(wordsOf(path)),
    ({ path }) => namesGroup(path, kind),
  ]);
}

export function claimValue(fields: EntryFields, kind: EntryKind): string | undefined {
  const { valueField, spellings } = kind;
  // `watchlist.name` is the group's name, and not the entry's.
  const mayBeValue = (member: Member): boolean =>
    isFreeText(member) && !namesGroup(member.parent?.path ?? "", kind);
  const namesKind = ({ path }: Member): boolean =>
    wordsOfPath(path)
      .split(" ")
      .some((word) => word === valueField || spellings.includes(word));
  return fields.claim("value", valueField, [
    (member) => mayBeValue(member) && namesKind(member),
    (member) => mayBeValue(member) && wordsOfPath(member.path) === "value",
    (member) => mayBeValue(member) && isAlwaysRequired(member),
    (member) => mayBeValue(member) && VALUE_NAMES.includes(wordsOfPath(member.path)),
    mayBeValue,
  ]);
}

export function claimId(fields: EntryFields, { idField }: EntryKind): string | undefined {
  const isOwnId = ({ path }: Member): boolean =>
    ID_NAME.test(wordsOf(path)) && !NAME_OF_AN_OWNER.test(wordsOf(path));
  return fields.claim("id", idField, [isOwnId]);
}

export function claimGroupName(fields: EntryFields): string | undefined {
  const isNamedSo = ({ path }: Member): boolean => /\b(name|title|label)$/.test(wordsOf(path));
  return fields.claim("name", "name", [isNamedSo, isFreeText]);
}
