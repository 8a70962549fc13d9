// Takes forgotten people out of a record. They are known only by the fingerprints of their accounts.
import { isObject, type JsonObject, listsCredentials, type Operation } from "@threat-intel/model";
import { type Owner, ownersIn } from "../reading/logins.ts";
import { type Part, partReader, valuesOf } from "../reading/parts.ts";
import { accountKey, bareAccount, withoutLabel } from "../reading/spelling.ts";
import { fingerprinter, REMOVED } from "../redact/fingerprint.ts";

/** It starts after an escape such as `%20`, and after an ellipsis. */
const MAILBOX =
  /(?<!%(?=[2-7][\da-f])|%[2-7](?=[\da-f]))[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_+'-]|\.(?!\.)){0,63}/u;
const FILE_ENDING =
  /(?:txt|csv|log|json|xml|html?|sql|pdf|docx?|xlsx?|eml|msg|mbox|pst|ost|vcf|zip|rar|tar|gz|bak|png|jpe?g)\b/;
const TOP_LEVEL = /xn--[a-z\d-]+|[a-z]+|\p{L}+/u;

/**
 * Whole addresses only, since `jo.sam@example.com` is not `sam@example.com`. A URL may spell the `@` as `%40`, and a
 * file may be named after one: `sam@example.com-2025.pst`.
 */
const ADDRESS = new RegExp(
  `${MAILBOX.source}(?:@|%40)[\\p{L}\\p{N}-]+\\.(?:(?:[\\p{L}\\p{N}-]+\\.)*(?!${FILE_ENDING.source})(?:${TOP_LEVEL.source})|[\\p{L}\\p{N}.]*[\\p{L}\\p{N}])`,
  "giu",
);

/** With the next line, if that gives a password. */
const LOGIN_LINE = /.+(?:\r?\n[ \t]*(?:pass(?:word)?|pwd)[ \t]*[:=].*)?/gi;

const addressesIn = (text: string): string[] => (/@|%40/.test(text) && text.match(ADDRESS)) || [];

export const accountHash = (key: string, account: string): string => fingerprinter(key)(accountKey(account));

export class Forgotten {
  readonly #hashes: Set<string>;
  readonly #fingerprint: (text: string) => string;

  constructor(key: string, hashes: string[]) {
    this.#hashes = new Set(hashes);
    this.#fingerprint = fingerprinter(key);
  }

  get isEmpty(): boolean {
    return this.#hashes.size === 0;
  }

  readonly has = (account: string): boolean => {
    const key = accountKey(bareAccount(account));
    return [...new Set([key, withoutLabel(key)])].some((each) => this.#hashes.has(this.#fingerprint(each)));
  };

  /** A bare user name is not looked for in text, where `admin` may be anything. */
  readonly isNamedIn = (text: string): boolean => addressesIn(text).some(this.has);

  outOf(text: string): string {
    return text.replace(ADDRESS, (address) => (this.has(address) ? REMOVED : address));
  }

  /** A line that names nobody else goes whole, since it may have their password too. */
  linesOutOf(text: string): string {
    return text.replace(LOGIN_LINE, (line) => {
      if (!this.isNamedIn(line)) return line;
      return addressesIn(line).every(this.has) ? REMOVED : this.outOf(line);
    });
  }
}

/** What to take out of one record. */
interface Cuts {
  /** The objects that are theirs alone. */
  objects: Set<unknown>;
  /** By object that stays for the sake of others in it: the values of their own login there. */
  values: Map<unknown, string[]>;
}

interface People {
  hasForgotten: boolean;
  hasOthers: boolean;
}

const SECRETS = ["password", "hash"];

/** It also knows those whom the reading passes over: behind a fingerprint, or in a credential's free text. */
function peopleOf(part: Part): Owner[] {
  const owners = ownersIn(part, { isWatched: () => false, namesAccount: true });
  if (owners.length > 0) return owners;
  const named = valuesOf(part.values, "account").map(({ text }) => text);
  const inText = valuesOf(part.values, "possibleAccount").flatMap(({ text }) => addressesIn(text));
  return (named.length > 0 ? named : inText)
    .filter((text) => text !== REMOVED)
    .map((account) => ({ account }));
}

function planCuts(part: Part, forgotten: Forgotten, cuts: Cuts): People {
  const inner = part.parts.map((each) => planCuts(each, forgotten, cuts));
  const people = peopleOf(part);
  const others = people.filter(
    ({ account, userName }) => ![account, userName].some((name) => name && forgotten.has(name)),
  );
  const secrets = part.values.filter(({ place }) => SECRETS.includes(place.meaning ?? ""));
  const accounts = valuesOf(part.values, "account");
  const listsLogins = inner.some(({ hasForgotten, hasOthers }) => hasForgotten || hasOthers);
  // Beside a list of logins, a bare name with no password is that of the machine's user, and no login.
  const isLogin = ({ account = "" }: Owner): boolean =>
    !listsLogins || secrets.length > 0 || account.includes("@");
  const hasForgotten = others.length < people.length || inner.some((each) => each.hasForgotten);
  const hasOthers = others.some(isLogin) || inner.some((each) => each.hasOthers);

  const isTheirLogin = people.length > 0 && others.length === 0;
  const theirs = isTheirLogin
    ? [...accounts, ...secrets]
    : accounts.filter(({ text }) => forgotten.has(text));
  if (hasForgotten && !hasOthers) cuts.objects.add(part.source);
  else if (theirs.length > 0) cuts.values.set(part.source, theirs.map(({ text }) => text).filter(Boolean));
  return { hasForgotten, hasOthers };
}

/** Copies only what changes. */
function cutter(
  forgotten: Forgotten,
  cuts: Cuts,
  cutText: (text: string) => string,
): (record: JsonObject) => JsonObject {
  const stays = (value: unknown): boolean => !cuts.objects.has(value);

  function cutObject(object: JsonObject, outerValues: string[] = []): JsonObject {
    const values = cuts.values.get(object) ?? outerValues;
    const members = Object.entries(object);
    const kept = members
      .filter(([name, member]) => stays(member) && !forgotten.isNamedIn(name))
      .map(([name, member]) => [name, cut(member, values)] as const);
    const isSame = kept.length === members.length && kept.every(([name, member]) => member === object[name]);
    return isSame ? object : Object.fromEntries(kept);
  }

  function cut(value: unknown, values: string[]): unknown {
    if (isObject(value)) return cutObject(value, values);
    if (Array.isArray(value)) {
      const items = value.filter(stays).map((item) => cut(item, isObject(item) ? [] : values));
      return items.length === value.length && items.every((item, index) => item === value[index])
        ? value
        : items;
    }
    if (values.includes(String(value).trim())) return REMOVED;
    return typeof value === "string" && forgotten.isNamedIn(value) ? cutText(value) : value;
  }

  return (record) => cutObject(record);
}

/** Gives the very same record if they are not in it, and nothing if it is theirs alone. It may be redacted or not. */
export type Erase = (record: JsonObject) => JsonObject | undefined;

export function eraserFor(operation: Operation, forgotten: Forgotten): Erase {
  const partOf = partReader(operation);
  const cutText = (text: string): string =>
    listsCredentials(operation) ? forgotten.linesOutOf(text) : forgotten.outOf(text);
  return (record) => {
    const cuts: Cuts = { objects: new Set(), values: new Map() };
    // A host or a victim that names them is still not theirs.
    if (operation.category === "leak") planCuts(partOf(record), forgotten, cuts);
    return cuts.objects.has(record) ? undefined : cutter(forgotten, cuts, cutText)(record);
  };
}
