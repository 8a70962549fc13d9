// The values that the suite writes. It starts with ones that belong to nobody. If the server's validation refuses
// those, it goes on to ones that a validator accepts.
import { randomInt } from "node:crypto";
import { operationById } from "@threat-intel/model";
import { groupNamesIn } from "@threat-intel/profiling";
import type { Watchlist } from "../discovery/watchlist.ts";
import type { Session } from "../http/session.ts";
import { recordsIn } from "../json.ts";
import { DOCUMENTATION_RANGES, markedValue, randomDigits, TEST_BINS, valueFormOf } from "./reserved.ts";

/** Values of one sort, in the order in which to use them. */
type Source = () => Promise<string[]>;

const DRAWS = 30;

const drawn = (draw: () => string): string[] => Array.from({ length: DRAWS }, draw);

/** From a random place on, since a server that keeps deleted rows may refuse what an earlier run used. */
function rotated(values: string[]): string[] {
  const start = randomInt(Math.max(1, values.length));
  return [...values.slice(start), ...values.slice(0, start)];
}

/** The names that the service lists for a kind of entry, such as its ransomware groups. */
export function listedValues(session: Session, { kind }: Watchlist): Promise<string[]> {
  const { model } = session;
  const operationId = model.entryKinds.find(({ name }) => name === kind)?.knownValuesFrom;
  return session.once(`listed values ${kind}`, async () => {
    if (!operationId) return [];
    const operation = operationById(model, operationId);
    const records = recordsIn(operation, (await session.send({ operation, purpose: "aside" })).json);
    return groupNamesIn({ operation, records }).filter((name) => typeof name === "string");
  });
}

function sourcesOf(session: Session, watchlist: Watchlist, runId: string): Source[] {
  const marked = (ending: string) => async () => drawn(() => markedValue(runId) + ending);
  const addresses = (range: string) => async () =>
    rotated(Array.from({ length: 150 }, (_, index) => `${range}.${100 + index}`));
  const sources: Record<ReturnType<typeof valueFormOf>, Source[]> = {
    bin: [
      async () => [...drawn(() => `009${randomDigits(3)}`), ...drawn(() => `009${randomDigits(5)}`)],
      async () => rotated(TEST_BINS),
      async () => rotated(TEST_BINS).map((bin) => bin + randomDigits(2)),
    ],
    address: [...DOCUMENTATION_RANGES.map(addresses), marked(".example.com")],
    domain: [marked(".example.com"), marked(".example")],
    text: [marked(""), async () => rotated(await listedValues(session, watchlist))],
  };
  return sources[valueFormOf(watchlist.exampleValue)];
}

/** A BIN covers the longer ones, and one of eight digits may stand for its first six. */
const overlaps = (text: string, value: string): boolean =>
  /^\d{4,8}$/.test(text) && (value.startsWith(text.slice(0, 6)) || text.startsWith(value));

export interface TakenValues {
  /** The texts of the account's own records. */
  others: string[];
  /** The texts of the run's records that are in the list now. */
  own: string[];
}

export class TestValues {
  /** Which source the next value comes from. */
  source = 0;
  /** The server has taken a value from that source. */
  isAccepted = false;
  /** Every value of a source that the server takes is in use, so a refusal may be that of a stand-in. */
  hasRunOut = false;
  readonly #sources: Source[];
  /** Oldest first. */
  readonly #used = new Set<string>();

  constructor(session: Session, watchlist: Watchlist, runId: string) {
    this.#sources = sourcesOf(session, watchlist, runId);
  }

  /** The sources to try for one create, in order. Those after the first are for when it is refused. */
  get sourcesToTry(): number[] {
    const others = [...this.#sources.keys()].filter((source) => source !== this.source);
    // A value that belongs to nobody cannot be a duplicate, or unknown to a server that took another like it.
    return this.isAccepted && this.source === 0 ? [0] : [this.source, ...others];
  }

  noteAccepted(source: number): void {
    this.source = source;
    this.isAccepted = true;
  }

  /** A value that no record has: a new one, or else the one that was used longest ago. */
  async draw(source: number, { others, own }: TakenValues): Promise<string | undefined> {
    const taken = new Set([...others, ...own].map((text) => text.toLowerCase()));
    const free = ((await this.#sources[source]?.()) ?? []).filter(
      (value) => !taken.has(value.toLowerCase()) && !others.some((text) => overlaps(text, value)),
    );
    const value =
      free.find((each) => !this.#used.has(each)) ?? [...this.#used].find((each) => free.includes(each));
    this.hasRunOut ||= value === undefined && source === this.source;
    if (value === undefined) return undefined;
    this.#used.delete(value);
    this.#used.add(value);
    return value;
  }
}
