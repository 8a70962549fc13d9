// Keeps forgotten people out of one dataset in one run.
import type { JsonObject, Operation } from "@threat-intel/model";
import { asObject } from "../describe/describe.ts";
import { type Erase, eraserFor, type Forgotten } from "../records/forgotten.ts";

export class Withholder {
  readonly #erase: Erase;
  /** By digest, since a list may be read twice. */
  readonly #withheld = new Set<string>();

  constructor(operation: Operation, forgotten: Forgotten) {
    this.#erase = eraserFor(operation, forgotten);
  }

  /** How many records it has withheld, in whole or in part. */
  get count(): number {
    return this.#withheld.size;
  }

  /** Undefined if nothing is. */
  whatIsLeftOf(record: unknown, digest: string): JsonObject | undefined {
    const whole = asObject(record);
    const left = this.#erase(whole);
    if (left !== whole) this.#withheld.add(digest);
    return left;
  }
}
