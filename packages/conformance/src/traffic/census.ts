// Counts fields for a baseline. Callers read the same records again and again, and each may count only once.
import type { Model, Operation } from "@threat-intel/model";
import { FieldCensus } from "../discovery/field-census.ts";
import type { ReturnedFields } from "../discovery/returned-fields.ts";
import { identityOf } from "../discovery/walk.ts";
import type { Exchange } from "../http/exchange.ts";
import { MIN_KEY_LENGTH } from "../http/scrub.ts";

/** For each operation. They bound the memory and the work of a proxy that runs for days. */
const [MAX_RESPONSES, MAX_RECORDS] = [1000, 10_000];

function blank(_name: string, value: unknown): unknown {
  if (typeof value === "number") return Number.isInteger(value) ? 0 : 0.5;
  return typeof value === "string" ? "" : value;
}

export class TrafficCensus {
  readonly #census = new FieldCensus();
  readonly #counted = new Map<Operation, { responses: number; identities: Set<number> }>();

  /** The census gets each record's names and types only, and no record with the key among its names. */
  add({ request: { operation }, json }: Exchange, key: string): void {
    const counted = this.#counted.get(operation) ?? { responses: 0, identities: new Set() };
    this.#counted.set(operation, counted);
    const { identities } = counted;
    if (counted.responses++ >= MAX_RESPONSES || identities.size >= MAX_RECORDS) return;
    this.#census.add({ operation }, json, (record) => {
      const identity = identityOf(operation, record);
      if (identities.has(identity)) return [];
      identities.add(identity);
      const form = JSON.stringify(record, blank);
      return key.length >= MIN_KEY_LENGTH && form.includes(key) ? [] : [JSON.parse(form)];
    });
  }

  result(model: Model): Record<string, ReturnedFields> {
    return this.#census.result(model, []);
  }
}
