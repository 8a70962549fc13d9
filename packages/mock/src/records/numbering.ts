// Numbers for the records of lists that hold several domains, so that an id never moves to another record.
import { Refusal } from "../exchange.ts";
import { chanceFor } from "./chance.ts";

const LANES = 1_000_000;
// Lanes alternate in runs, which keeps the first thousand numbers of every domain within 32 bits.
const RUN = 1000;

export const numberOf = (lane: number, index: number): number =>
  (Math.floor(index / RUN) * LANES + lane) * RUN + (index % RUN);

export const placeOf = (number: number): { lane: number; index: number } => ({
  lane: Math.floor(number / RUN) % LANES,
  index: Math.floor(number / RUN / LANES) * RUN + (number % RUN),
});

/** A domain's lane comes from its name. Where two names clash, the later takes the next free lane and keeps it. */
export class Lanes {
  // The contract's example of a CVE is the first record of this domain.
  readonly #byDomain = new Map([["example.com", 0]]);
  readonly #taken = new Set([0]);

  of(domain: string): number {
    let lane = this.#byDomain.get(domain);
    if (lane !== undefined) return lane;
    if (this.#taken.size === LANES) throw new Refusal(500, `The mock has seen ${LANES} domains. Reset it`);
    lane = chanceFor(0, domain)(0, 0) % LANES;
    while (this.#taken.has(lane)) lane = (lane + 1) % LANES;
    this.#taken.add(lane);
    this.#byDomain.set(domain, lane);
    return lane;
  }
}
