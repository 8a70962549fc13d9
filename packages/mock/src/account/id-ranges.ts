// Serial numbers for the records of different domains, so that an id never moves to another record.
import { HttpError } from "../http/message.ts";
import { seededRandom } from "../random.ts";

const RANGES = 1_000_000;
/** The ranges alternate in blocks of this size, which keeps every domain's first ids within 32 bits. */
const BLOCK = 1000;

export const serialOf = (range: number, index: number): number =>
  (Math.floor(index / BLOCK) * RANGES + range) * BLOCK + (index % BLOCK);

/** The reverse of `serialOf`, without the range. */
export const indexOfSerial = (serial: number): number =>
  Math.floor(serial / BLOCK / RANGES) * BLOCK + (serial % BLOCK);

export const preferredRange = (name: string): number => seededRandom(0, name)(0, 0) % RANGES;

/** A domain's range comes from its name. If that is taken, it gets the next free one, and keeps it. */
export class IdRanges {
  // The contract's example of a CVE is the first record of this domain.
  readonly #byDomain = new Map([["example.com", 0]]);
  readonly #taken = new Set([0]);

  of(domain: string): number {
    let range = this.#byDomain.get(domain);
    if (range !== undefined) return range;
    if (this.#taken.size === RANGES)
      throw new HttpError(500, `The mock has seen ${RANGES} domains. Reset it`);
    range = preferredRange(domain);
    while (this.#taken.has(range)) range = (range + 1) % RANGES;
    this.#taken.add(range);
    this.#byDomain.set(domain, range);
    return range;
  }
}
