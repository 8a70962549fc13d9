// Goes through a record, and copies only the parts that change.
import { isObject, type JsonObject } from "@threat-intel/model";
import { isRedacted } from "./fingerprint.ts";
import { rulesOfItems, rulesOfMember } from "./members.ts";
import type { Rule, Rules } from "./rules.ts";

export interface Visitor {
  /** Gives what takes the place of a scalar, or of an empty array. */
  value(value: unknown, rule: Rule): unknown;
  /** Gives what takes the place of a field's name, which may be data too. */
  name(rule: Rule, value: unknown, parent: Rule): string;
}

function rewriteObject(object: JsonObject, rules: Rules, visitor: Visitor): JsonObject {
  let copy: JsonObject | undefined;
  for (const name of Object.keys(object)) {
    const [own, old] = [rules.child(name), object[name]];
    const newName = own.facts.treatment === "kept" ? name : visitor.name(own.facts, old, rules.facts);
    const isCountOfPassword = rules.facts.keys && typeof old === "number" && isRedacted(newName);
    const value = isCountOfPassword ? old : rewrite(old, rulesOfMember(object, own, rules), visitor);
    if (value === old && newName === name) continue;
    copy ??= { ...object };
    if (newName !== name) delete copy[name];
    copy[newName] = value;
  }
  return copy ?? object;
}

export function rewrite(value: unknown, rules: Rules, visitor: Visitor): unknown {
  if (isObject(value)) return rewriteObject(value, rules, visitor);
  if (!Array.isArray(value) || value.length === 0) return visitor.value(value, rules.facts);
  const rulesOf = rulesOfItems(value, rules);
  const items = value.map((item) => rewrite(item, rulesOf(item), visitor));
  return items.every((item, index) => item === value[index]) ? value : items;
}
