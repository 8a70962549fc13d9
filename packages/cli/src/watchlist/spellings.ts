// Guesses which of the account's entries a server made of a value, if it stores values in a spelling of its own.
import { groupBy } from "@threat-intel/model";
import { withoutAccents } from "@threat-intel/text/fold";
import { keyOf } from "./values.ts";

interface Valued {
  kind: string;
  value: string;
}

/** The fewest characters that a server which cuts values short is taken to keep. */
const SHORTEST_CUT = { bin: 6, other: 12 };

/** Without what servers tidy away: `www.`, a network mask, accents and punctuation. */
function looseKey({ kind, value }: Valued): string {
  const key = keyOf(kind, value);
  if (kind === "domain") return key.replace(/^www\./, "");
  if (kind === "asset") return key.replace(/\/\d+$/, "");
  return withoutAccents(key).replace(/[\p{P}\s]/gu, "");
}

/** The likeliest comes first. */
function* storedKeys(sent: Valued): Generator<string> {
  const key = looseKey(sent);
  yield key;
  const labels = sent.kind === "domain" ? key.split(".") : [];
  for (let start = 1; start < labels.length - 1; start++) yield labels.slice(start).join(".");
  const shortest = sent.kind === "bin" ? SHORTEST_CUT.bin : SHORTEST_CUT.other;
  for (let length = key.length - 1; length >= shortest; length--) yield key.slice(0, length);
}

/** The function that it returns gives those of the entries that a value may have been stored as. */
export function lookalikeFinder<Entry extends Valued>(entries: Entry[]): (sent: Valued) => Entry[] {
  const byKey = groupBy(entries, (entry) => `${entry.kind} ${looseKey(entry)}`);
  return (sent) => [...storedKeys(sent)].flatMap((key) => byKey.get(`${sent.kind} ${key}`) ?? []);
}
