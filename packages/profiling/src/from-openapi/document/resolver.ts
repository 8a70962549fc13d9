// Follows the references of a document that nobody has checked: they may loop, dangle or name other files.

import { isObject, type JsonObject, objectOf, referenceTarget } from "@threat-intel/model";
import { formatCount } from "@threat-intel/text/counts";
import { DocumentError } from "../error.ts";

const MAX_CHAIN = 50;
const MAX_STEPS = 2_000_000;

export const arrayOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

export class Resolver {
  readonly document: JsonObject;
  /** The references that were needed and lead nowhere. Nothing is ever fetched. */
  readonly unresolved = new Set<string>();
  #steps = 0;

  constructor(document: JsonObject) {
    this.document = document;
  }

  /** Counts work, so that no document can make an import run without end. */
  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps <= MAX_STEPS) return;
    const limit = formatCount(MAX_STEPS);
    throw new DocumentError(
      `The document takes over ${limit} steps to read. Remove what this API does not use.`,
    );
  }

  target(reference: string): JsonObject | undefined {
    const target = referenceTarget(this.document, reference);
    if (isObject(target)) return target;
    this.unresolved.add(reference);
    return undefined;
  }

  /** A path item, parameter, body, response or header, which may be a reference. Empty if that leads nowhere. */
  follow(node: unknown): JsonObject {
    let current = objectOf(node);
    for (let length = 0; typeof current.$ref === "string"; length++) {
      this.spend(1);
      if (length === MAX_CHAIN) this.unresolved.add(current.$ref);
      current = length < MAX_CHAIN ? (this.target(current.$ref) ?? {}) : {};
    }
    return current;
  }
}
