// What a sync will do.
import type { AccountEntry, Group } from "../account.ts";
import type { FileEntry } from "../file/rows.ts";

/** A group that the file names. */
export interface NamedGroup {
  name: string;
  /** Undefined until the group exists. */
  id?: string;
}

/** An entry that the file asks for. */
export interface DesiredEntry extends Omit<FileEntry, "group"> {
  group: NamedGroup;
}

/** An entry that the account has, in a group that the file names. */
export interface ExistingEntry extends AccountEntry {
  group: NamedGroup;
}

/** A value that the file has in another group, or under another kind. */
export interface Move {
  from: ExistingEntry;
  to: DesiredEntry;
}

export interface AccountState {
  groups: Group[];
  entries: AccountEntry[];
}

export interface Plan {
  /** What the plan was made from. */
  account: AccountState;
  /** The account's groups that the file names. */
  namedGroupIds: string[];
  newGroups: NamedGroup[];
  creates: DesiredEntry[];
  /** Empty unless it prunes. */
  moves: Move[];
  /** Entries that the file lacks. They are deleted only if it prunes. */
  unlisted: ExistingEntry[];
  /** Further copies of an entry that stays in the same group. They are deleted only if it prunes. */
  duplicates: ExistingEntry[];
  prune: boolean;
  unchanged: number;
  warnings: string[];
}

export type Change = NamedGroup | DesiredEntry | Move | ExistingEntry;

export const deletesOf = (plan: Plan): ExistingEntry[] =>
  plan.prune ? [...plan.unlisted, ...plan.duplicates] : [];

export const countChanges = (plan: Plan): number =>
  plan.newGroups.length + plan.creates.length + plan.moves.length + deletesOf(plan).length;
