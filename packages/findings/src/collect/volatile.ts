// Notices a field that changes in most records from one run to the next, such as the time of the last scan.
import {
  childPath,
  EACH_ITEM,
  isObject,
  type Operation,
  ownValue,
  type Role,
  splitPath,
} from "@threat-intel/model";
import { usualRole } from "@threat-intel/profiling";
import { comparableJson, type Ignored } from "../records/comparable.ts";
import type { Samples } from "../store/match.ts";

const ENOUGH_SAMPLES = 50;
const MAX_FIELDS = 3;
/** In fewer records, any field but a date may well have changed for a reason. */
const MIN_CHANGES = 10;
const DATE_TIME = /^"\d{4}-\d\d-\d\d[T "]/;

/** A record's values as JSON, by path. */
type Leaves = Map<string, string>;

function addLeaves(value: unknown, path: string, leaves: Leaves): Leaves {
  if (Array.isArray(value)) {
    for (const item of value) addLeaves(item, childPath(path, EACH_ITEM), leaves);
  } else if (isObject(value)) {
    for (const [name, member] of Object.entries(value)) addLeaves(member, childPath(path, name), leaves);
  } else {
    leaves.set(path, (leaves.get(path) ?? "") + JSON.stringify(value));
  }
  return leaves;
}

const differingPaths = (one: Leaves, other: Leaves): string[] =>
  [...new Set([...one.keys(), ...other.keys()])].filter((path) => one.get(path) !== other.get(path));

/** As `--ignore-field` takes it: the path, or the field's own name if a shell would stumble on the path. */
function spelling(path: string): string {
  const name = splitPath(path).findLast((step) => typeof step === "string");
  return /^[\w.-]+$/.test(path) ? path : String(name);
}

export class VolatileFields {
  readonly #operation: Operation;
  readonly #comparable: (record: unknown) => string;
  readonly #differences = new Map<string, { count: number; isDate: boolean }>();
  #samples = 0;
  #changed = 0;
  #unchanged = 0;

  constructor(operation: Operation, ignored: Ignored) {
    this.#operation = operation;
    this.#comparable = comparableJson(ignored);
  }

  /** Takes the counts of one list: records that are as they were, and others that may have replaced a finding. */
  add(unchanged: number, changed: number, sample: () => Samples): void {
    this.#unchanged += unchanged;
    this.#changed += changed;
    if (changed <= unchanged || this.#samples >= ENOUGH_SAMPLES) return;
    const { pending, unseen } = sample();
    const earlier = unseen.map((record) => this.#leavesOf(record));
    for (const record of pending.slice(0, changed)) this.#compare(this.#leavesOf(record), earlier);
  }

  warning(dataset: string): string | undefined {
    if (this.#changed <= this.#unchanged) return undefined;
    const fields = [...this.#differences]
      .filter(
        ([, { count, isDate }]) => count > this.#samples / 2 && (isDate || this.#changed >= MIN_CHANGES),
      )
      // A declared id cannot be ignored.
      .filter(([path]) => !this.#operation.dialect.recordId.includes(path))
      .map(([path]) => spelling(path));
    if (fields.length === 0) return undefined;
    const flags = fields.map((field) => `--ignore-field ${field}`).join(" ");
    return `${dataset}: most records were written again because only ${fields.join(" and ")} changed. If that happens at every run, add ${flags}`;
  }

  #leavesOf(record: unknown): Leaves {
    return addLeaves(JSON.parse(this.#comparable(record)), "", new Map());
  }

  #roleOf(path: string): Role | undefined {
    return ownValue(this.#operation.dialect.fields, path)?.role ?? usualRole(path, this.#operation);
  }

  #compare(record: Leaves, earlier: Leaves[]): void {
    this.#samples++;
    const isIncidental = (path: string): boolean => ["date", "none"].includes(this.#roleOf(path) ?? "none");
    const [nearest = []] = earlier
      .map((other) => differingPaths(record, other))
      .filter(
        (paths) => paths.length <= MAX_FIELDS && paths.length < record.size && paths.every(isIncidental),
      )
      .sort((a, b) => a.length - b.length);
    for (const path of nearest) {
      const count = (this.#differences.get(path)?.count ?? 0) + 1;
      const isDate = this.#roleOf(path) === "date" || DATE_TIME.test(record.get(path) ?? "");
      this.#differences.set(path, { count, isDate });
    }
  }
}
