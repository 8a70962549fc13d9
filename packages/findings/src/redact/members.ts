// Where a value's neighbours say more about it than its own name does.
import { EACH_ITEM, type JsonObject } from "@threat-intel/model";
import {
  classifyText,
  isContextName,
  isPasswordName,
  isValueName,
  mayBeAPassword,
} from "@threat-intel/profiling";
import type { Rules, Treatment } from "./rules.ts";

const LABEL = /^(field[_ -]?)?(name|key|k|field|type|label|kind|id|attribute)$/i;
const MAX_LABEL_LENGTH = 100;
const ATTRIBUTE_OF_COOKIE = /^(is_?)?(http_?only|same_?site|host_?(only|key)|secure|expir\w+)$/i;
const FLAG_OR_ADDRESS = /^--?\w|\w@[\w-]+\./;
const STRICTNESS: Treatment[] = ["cardNumber", "unexplained", "secretText", "secret", "cardSecret", "kept"];

const strictnessOf = ({ facts }: Rules): number => STRICTNESS.indexOf(facts.treatment);
const isLabel = (value: unknown): value is string =>
  typeof value === "string" && value.length <= MAX_LABEL_LENGTH;

const looksChosen = (value: unknown): boolean =>
  typeof value === "string" &&
  !value.includes(" ") &&
  mayBeAPassword(value) &&
  classifyText(value) !== "known";

/** What an object says that it holds. A cookie says so by its attributes. */
function labelsOf(object: JsonObject): string[] {
  const keys = Object.keys(object);
  const labels = keys
    .filter((key) => LABEL.test(key))
    .map((key) => object[key])
    .filter(isLabel);
  const isCookie =
    keys.some((key) => ATTRIBUTE_OF_COOKIE.test(key)) || ("domain" in object && "path" in object);
  return isCookie && labels.length > 0 ? [...labels, "cookie"] : labels;
}

/** In `{ name: "password", value }`, the value is treated as a field of that name would be. */
function labelledRules(object: JsonObject, own: Rules, parent: Rules): Rules {
  let strictest = own;
  for (const labelled of labelsOf(object).map(parent.child)) {
    const applies = labelled.facts.treatment !== "kept" && labelled.facts.treatment !== "unexplained";
    if (applies && strictnessOf(labelled) > strictnessOf(strictest)) strictest = labelled;
  }
  return strictest;
}

/** In `passwords: [{ name, count }]`, nothing else could be the password. */
const isOnlyText = (object: JsonObject, name: string): boolean =>
  /^(name|label|id)$/i.test(name) &&
  Object.entries(object).every(([key, value]) => (typeof value === "string") === (key === name));

export function rulesOfMember(object: JsonObject, own: Rules, parent: Rules): Rules {
  const { name, treatment, role } = own.facts;
  if (isValueName(name)) return labelledRules(object, own, parent);
  if (parent.facts.isPassword && treatment !== "kept" && isOnlyText(object, name))
    return parent.child("value");
  // As in `credentials: { bob: "hunter2" }`.
  const isLooseText = parent.facts.treatment === "secretText" && treatment === "freeText" && !role;
  return isLooseText && !isContextName(name) && looksChosen(object[name]) ? parent.child("secret") : own;
}

/** A list may be a line that was split, as in `["bob@example.com", "hunter2"]` or `["-p", "hunter2"]`. */
export function rulesOfItems(items: unknown[], parent: Rules): (item: unknown) => Rules {
  const own = parent.child(EACH_ITEM);
  const isRow =
    own.facts.mayBeRow &&
    items.length > 1 &&
    items.some((item) => isLabel(item) && (FLAG_OR_ADDRESS.test(item) || isPasswordName(item)));
  return (item) => (isRow && looksChosen(item) ? parent.child("secret") : own);
}
