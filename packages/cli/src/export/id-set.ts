import { ID_BYTES } from "./hmac.ts";

const WORDS = ID_BYTES / 4;

/** A hash table of ids in one typed array. A Set of strings takes five times the memory, and ends at 16 million. */
export class IdSet {
  #slots = new Int32Array(1024 * WORDS);
  #size = 0;

  /** Adds the id at `offset` in `bytes`, and says whether it is new. */
  add(bytes: Buffer, offset: number): boolean {
    if (++this.#size * WORDS > this.#slots.length * 0.75) this.#grow();
    // The lowest bit is set, so that 0 can mark a free slot.
    const isNew = this.#put(
      bytes.readInt32LE(offset) | 1,
      bytes.readInt32LE(offset + 4),
      bytes.readInt32LE(offset + 8),
      bytes.readInt32LE(offset + 12),
    );
    if (!isNew) this.#size--;
    return isNew;
  }

  #put(a: number, b: number, c: number, d: number): boolean {
    const slots = this.#slots;
    const mask = slots.length - 1;
    // An id is an HMAC, so any part of it is a good hash.
    for (let at = (b * WORDS) & mask; ; at = (at + WORDS) & mask) {
      if (slots[at] === a && slots[at + 1] === b && slots[at + 2] === c && slots[at + 3] === d) return false;
      if (slots[at] !== 0) continue;
      slots[at] = a;
      slots[at + 1] = b;
      slots[at + 2] = c;
      slots[at + 3] = d;
      return true;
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
