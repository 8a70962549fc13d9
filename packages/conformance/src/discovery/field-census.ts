// Counts the fields and types that each operation returns. It keeps no value beyond a small sample.
import {
  childPath,
  EACH_ITEM,
  EACH_VALUE,
  isObject,
  type JsonType,
  jsonTypeOf,
  type Model,
  type Operation,
  type PathStep,
  splitPath,
  valueAt,
} from "@threat-intel/model";
import { inferFields, looksLikeName, RecordSample } from "@threat-intel/profiling";
import { type ApiRequest, isSuccess } from "../http/exchange.ts";
import type { Session } from "../http/session.ts";
import { fieldOf, recordsIn } from "../json.ts";
import type { ReturnedFields } from "./returned-fields.ts";

const MAX_DEPTH = 6;
/** An object with more keys holds data, not fields. */
const MAX_MEMBERS = 200;

/** One place in the records, with the places below it. */
class Place {
  /** How many records have each type here. */
  readonly counts = new Map<JsonType, { records: number; lastRecord: number }>();
  readonly members = new Map<PathStep, Place>();

  add(value: unknown, record: number, depth: number): void {
    const type = jsonTypeOf(value);
    const count = this.counts.get(type) ?? { records: 0, lastRecord: 0 };
    if (count.lastRecord !== record)
      this.counts.set(type, { records: count.records + 1, lastRecord: record });
    if (depth === MAX_DEPTH) return;
    if (Array.isArray(value)) for (const item of value) this.#member(EACH_ITEM)?.add(item, record, depth + 1);
    if (!isObject(value)) return;
    for (const [name, member] of Object.entries(value)) this.#member(name)?.add(member, record, depth + 1);
  }

  countsAt([step, ...rest]: PathStep[]): Record<string, number> {
    if (step !== undefined) return this.members.get(step)?.countsAt(rest) ?? {};
    return Object.fromEntries([...this.counts].map(([type, { records }]) => [type, records]).sort());
  }

  #member(step: string | typeof EACH_ITEM): Place | undefined {
    const isNew = !this.members.has(step) && this.members.size < MAX_MEMBERS;
    if (isNew && (step === EACH_ITEM || looksLikeName(step))) this.members.set(step, new Place());
    return this.members.get(step);
  }
}

class OperationCensus {
  readonly #root = new Place();
  readonly #sample = new RecordSample();
  /** The first that gave a record. */
  request: ApiRequest | undefined;

  add(record: unknown): void {
    this.#sample.add(record);
    this.#root.add(record, this.#sample.count, 0);
  }

  /** The shared inference decides which keys are names. An object whose keys are data gives one uncounted `*`. */
  result(isData: (key: string) => boolean): ReturnedFields {
    const fields = new Map<string, Record<string, number>>();
    for (const path of Object.keys(inferFields(this.#sample.records, isData)).sort()) {
      const steps = splitPath(path);
      const mapAt = steps.indexOf(EACH_VALUE);
      if (mapAt === -1) fields.set(path, this.#root.countsAt(steps));
      else fields.set(steps.slice(0, mapAt + 1).reduce<string>(childPath, ""), {});
    }
    return { records: this.#sample.count, fields: Object.fromEntries(fields) };
  }
}

function recordsOf(operation: Operation, body: unknown): unknown[] | undefined {
  // Some operations may answer 200 with an error body, which is no record.
  const error = fieldOf(body, "error");
  if (body === undefined || (typeof error === "string" && error !== "")) return undefined;
  return operation.isList
    ? recordsIn(operation, body)
    : [valueAt(body, operation.dialect.recordPath) ?? body];
}

export class FieldCensus {
  readonly #byOperation = new Map<Operation, OperationCensus>();

  /** A read's records come from its one walk. A write's come from each valid request. */
  watchWrites(session: Session): void {
    session.onResponse((exchange) => {
      const { operation, purpose, key } = exchange.request;
      if (!operation.isRead && !purpose && !key && isSuccess(exchange))
        this.add(exchange.request, exchange.json);
    });
  }

  /** Give it each record once, or a short list that is read often would look long. */
  add(request: ApiRequest, body: unknown, toCount = (record: unknown): unknown[] => [record]): void {
    const { operation } = request;
    const records = recordsOf(operation, body);
    if (!records) return;
    const census = this.#byOperation.get(operation) ?? new OperationCensus();
    this.#byOperation.set(operation, census);
    for (const record of records.flatMap((each) => toCount(each))) census.add(record);
    if (records.length > 0) census.request ??= request;
  }

  /** A request that shows the operation's fields. */
  requestOf(operation: Operation): ApiRequest | undefined {
    return this.#byOperation.get(operation)?.request;
  }

  result(model: Model, apiKeys: (string | undefined)[]): Record<string, ReturnedFields> {
    const keys = apiKeys.filter((key) => key !== undefined);
    const isData = (name: string): boolean =>
      keys.some((key) => name === key || (key.length > 5 && name.includes(key)));
    return Object.fromEntries(
      model.operations.flatMap((operation) => {
        const census = this.#byOperation.get(operation);
        return census ? [[operation.id, census.result(isData)]] : [];
      }),
    );
  }
}

export const fieldCensusOf = (session: Session): FieldCensus =>
  session.once("field census", () => new FieldCensus());
