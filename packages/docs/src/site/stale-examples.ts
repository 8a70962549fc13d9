// Between an edit of a record and that of its examples, the site must not show the old fields.
import {
  isObject,
  type JsonObject,
  jsonTypeOf,
  type Operation,
  type Schema,
  valueAt,
} from "@threat-intel/model";

function isStale(
  example: JsonObject,
  { properties = {}, required = [], "x-removed": removed = [] }: Schema,
): boolean {
  const isUnlike = (name: string, { type }: Schema): boolean => {
    if (!(name in example)) return required.includes(name);
    const actual = jsonTypeOf(example[name]);
    return ![type ?? actual]
      .flat()
      .some((each) => each === actual || (each === "number" && actual === "integer"));
  };
  return (
    removed.some((name) => name in example) ||
    Object.entries(properties).some(([name, field]) => field["x-edited"] && isUnlike(name, field))
  );
}

export function hasStaleExample({ responses, success, envelope }: Operation): boolean {
  const bodies = responses[success.status]?.examples ?? [];
  const records = bodies.flatMap((body) => (envelope === "plain" ? body : valueAt(body, "data")));
  return records.filter(isObject).some((record) => isStale(record, success.record));
}
