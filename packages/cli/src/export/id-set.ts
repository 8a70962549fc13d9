import { ID_BYTES } from "./hmac.ts";

const WORDS = ID_BYTES / 4;
// Two bits of each id are given up for these marks.
const USED = 1;
const MET = 2;

/** Never seen, seen by an earlier run only, or seen already by this one. */
type Sighting = "new" | "saved" | "repeated";

/** A hash table of ids in one typed array. A Set of strings takes far more memory, and ends at 16 million. */
export class IdSet {
  #slots = new Int32Array(1024 * WORDS);
  #size = 0;

  /** Adds the id at `offset` in `bytes`: one that an earlier run saved, or one that this run has met. */
  add(bytes: Buffer, offset: number, isSaved: boolean): Sighting {
    if (this.#size * WORDS > this.#slots.length * 0.75) this.#grow();
    const first = (bytes.readInt32LE(offset) & ~MET) | USED | (isSaved ? 0 : MET);
    const sighting = this.#put(
      first,
      bytes.readInt32LE(offset + 4),
      bytes.readInt32LE(offset + 8),
      bytes.readInt32LE(offset + 12),
    );
    if (sighting === "new") this.#size++;
    return sighting;
  }

  #put(a: number, b: number, c: number, d: number): Sighting {
    const slots = this.#slots;
    const mask = slots.length - 1;
    // An id is an HMAC, so any part of it is a good hash.
    for (let at = (b * WORDS) & mask; ; at = (at + WORDS) & mask) {
      const held = slots[at] ?? 0;
      if (
        held &&
        ((held | MET) !== (a | MET) || slots[at + 1] !== b || slots[at + 2] !== c || slots[at + 3] !== d)
      )
        continue;
      slots[at] = a;
      slots[at + 1] = b;
      slots[at + 2] = c;
      slots[at + 3] = d;
      return held === 0 ? "new" : held & MET ? "repeated" : "saved";
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += WORDS) {
      if (old[at]) this.#put(old[at] ?? 0, old[at + 1] ?? 0, old[at + 2] ?? 0, old[at + 3] ?? 0);
    }
  }
}
