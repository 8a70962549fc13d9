// Builds a record with a profile's fields out of a sample record.
import { EACH_ITEM, EACH_VALUE, type JsonObject, type JsonType, ownValue } from "@threat-intel/model";
import type { Account } from "../account/account.ts";
import { pick, seededRandom } from "../random.ts";
import { changedValue } from "../records/changing-field.ts";
import type { FieldNode } from "../records/field-tree.ts";
import { WORDS } from "../records/words.ts";
import { type Sample, scalarValue } from "./field-values.ts";

/** Volatile fields follow the number of requests that the account has had. */
type BuildContext = Pick<Account, "seed" | "requestCount">;

/** The first record of a list, and a single resource, have every field and no null. So does a key. */
const isAlwaysFilled = (node: FieldNode, sample: Sample): boolean => node.isKey || sample.index === 0;

function typeOfContainer({ children }: FieldNode): JsonType | undefined {
  if (children.size === 0) return undefined;
  return children.has(EACH_ITEM) ? "array" : "object";
}

function chooseType(node: FieldNode, sample: Sample, random: number): JsonType | undefined {
  if (node.types.length === 0) return typeOfContainer(node);
  const others = node.types.filter((type) => type !== "null");
  if (isAlwaysFilled(node, sample)) return others[0] ?? "null";
  const isNull = node.types.includes("null") && random % 4 === 0;
  return isNull || others.length === 0 ? "null" : pick(others, random >> 2);
}

function buildArray(node: FieldNode, sample: Sample, context: BuildContext): unknown[] {
  const item = node.children.get(EACH_ITEM);
  if (item) return [buildValue(item, sample, context)];
  // With no word on its items, only a role can say what it holds.
  const hasRole = node.role !== undefined && node.role !== "none";
  return hasRole ? [buildValue({ ...node, types: [] }, sample, context)] : [];
}

/** A profile may describe what a free-form field of the contract holds. */
const isWhollyStated = ({ isStated, children }: FieldNode): boolean =>
  isStated === true && (children.size === 0 || [...children.values()].every(isWhollyStated));

function buildValue(node: FieldNode, sample: Sample, context: BuildContext): unknown {
  const random = seededRandom(context.seed, node.path);
  const type = chooseType(node, sample, random(sample.serial, 1));
  let value = isWhollyStated(node) ? ownValue(sample.record, node.path) : undefined;
  if (value === undefined) {
    if (type === "null") return null;
    if (type === "array") return buildArray(node, sample, context);
    if (type === "object") return buildObject(node, sample, context);
    value = scalarValue(node, type, sample, random(sample.serial, 2));
  }
  return node.volatile && !node.isKey ? changedValue(value, node.role, context.requestCount) : value;
}

function isLeftOut(node: FieldNode, sample: Sample, { seed }: BuildContext): boolean {
  if (!node.optional || node.isStated || isAlwaysFilled(node, sample)) return false;
  return seededRandom(seed, node.path)(sample.serial, 0) % 3 === 0;
}

/** The keys of an object whose keys are data, such as counts by site. */
const dataKeys = ({ serial }: Sample): string[] =>
  [serial, serial + 1].map((number) => `${pick(WORDS, number)}.example`);

export function buildObject(parent: FieldNode, sample: Sample, context: BuildContext): JsonObject {
  const members: [string, unknown][] = [];
  for (const [step, node] of parent.children) {
    if (step === EACH_ITEM || isLeftOut(node, sample, context)) continue;
    const keys = step === EACH_VALUE ? dataKeys(sample) : [step];
    for (const key of keys) members.push([key, buildValue(node, sample, context)]);
  }
  return Object.fromEntries(members);
}
