// Tells the accounts of watched executives.
import { groupBy } from "@threat-intel/model";
import { fold } from "@threat-intel/text/fold";
import { bareAccount, searchKey } from "./spelling.ts";

const ADDRESS = /[^\s<>(),;"]+@[^\s<>(),;"]+/g;
const NOT_A_NAME = /\(.*?\)|\b(dr|prof|mrs?|ms|jr|sr)\b\.?/g;
const SEPARATORS = /[^\p{L}\p{M}\p{N}]+/gu;

/** Letters that are no accented form of another, as addresses spell them. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ı: "i",
};
/** `Müller` is also spelt `mueller`. */
const LONG_VOWELS: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

const respelt = (text: string, letters: Record<string, string>): string =>
  text.replace(/[^ -~]/g, (letter) => letters[letter] ?? letter);

const plain = (text: string): string => respelt(searchKey(text), PLAIN_LETTERS);

/** The whole name with nothing between its words: with or without its initials, and with the surname at either end. */
function spellingsOf(name: string): string[] {
  const words = name.split(SEPARATORS).filter(Boolean);
  const withoutInitials = words.filter((word) => word.length > 1);
  return [words, withoutInitials.length > 1 ? withoutInitials : words].flatMap((parts) =>
    [0, 1, -1].map((first) => [...parts.slice(first), ...parts.slice(0, first)].join("")),
  );
}

function keysOf(entry: string): string[] {
  const addresses = searchKey(entry).match(ADDRESS) ?? [];
  const name = fold(entry).replace(ADDRESS, "").replace(NOT_A_NAME, "");
  const spellings = [name, respelt(name, LONG_VOWELS)].map(plain).flatMap(spellingsOf);
  return [...addresses, ...spellings].filter(Boolean);
}

/** Gives the entries of the watchlist that an account belongs to: by its address, or by a name spelt in full. */
export function executiveMatcher(executives: string[]): (account: string) => string[] {
  const keys = executives.flatMap((entry) => [...new Set(keysOf(entry))].map((key) => ({ key, entry })));
  if (keys.length === 0) return () => [];
  const byKey = groupBy(keys, ({ key }) => key);
  return (account) => {
    // Without a Windows domain, or the `+label` of an address.
    const key = searchKey(bareAccount(account)).replace(/^.*\\|\+[^@]*(?=@)/g, "");
    const name = respelt(key.split("@", 1)[0] ?? "", PLAIN_LETTERS).replace(SEPARATORS, "");
    return (byKey.get(key) ?? byKey.get(name))?.map(({ entry }) => entry) ?? [];
  };
}
