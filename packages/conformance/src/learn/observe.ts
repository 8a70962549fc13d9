// An OpenAPI Overlay of the field names and types that a server returned where the contract shows none.
import { flatten, isObject, mapValues, type Schema, schemaOfFields } from "@threat-intel/model";
import { inferFields, RecordSample } from "@threat-intel/profiling";
import type { Session } from "../http/session.ts";
import { fieldOf } from "../json.ts";
import { hasContent } from "./first-responses.ts";

const REASON = "Observed on a live server. The specification does not show it.";

/** By the name of an assumed component. */
type Samples = Map<string, { known: string[]; sample: RecordSample }>;

/** Goes down schema and value together, and samples each object that falls under an assumed component. */
function collect(schema: Schema, value: unknown, samples: Samples): void {
  const { properties = {}, items, "x-component": name } = schema;
  for (const part of schema.allOf ?? []) collect(part, value, samples);
  if (items && Array.isArray(value)) for (const item of value) collect(items, item, samples);
  // An assumed envelope may be missing, and the records or the resource stand bare.
  const { data } = properties;
  const isBare =
    data && fieldOf(value, "data") === undefined && Array.isArray(value) === (flatten(data).type === "array");
  if (isBare) collect(data, value, samples);
  if (isBare || !isObject(value)) return;
  for (const [field, part] of Object.entries(properties)) collect(part, fieldOf(value, field), samples);
  if (!name || !schema["x-assumed"]) return;
  if (!samples.has(name)) samples.set(name, { known: Object.keys(properties), sample: new RecordSample() });
  samples.get(name)?.sample.add(value);
}

const byName = <Value>(entries: Iterable<[string, Value]>): [string, Value][] =>
  [...entries].sort(([a], [b]) => a.localeCompare(b, "en"));

/** An overlay only names fields and their types. It requires none. */
function namesAndTypes({ type, properties, items }: Schema): Schema {
  const isArray = [type].flat().includes("array");
  return {
    ...(type && { type }),
    ...(properties && {
      properties: mapValues(Object.fromEntries(byName(Object.entries(properties))), namesAndTypes),
    }),
    ...(isArray && { items: namesAndTypes(items ?? {}) }),
  };
}

function overlayOf(samples: Samples, apiKey: string): object {
  const actions = byName(samples).flatMap(([name, { known, sample }]) => {
    const fields = inferFields(sample.records, (key) => key.includes(apiKey));
    const { properties = {} } = namesAndTypes(schemaOfFields(fields));
    const added = Object.entries(properties)
      .filter(([field]) => !known.includes(field))
      .map(([field, schema]) => [field, { ...schema, "x-assumed": REASON }]);
    const action = {
      target: `$.components.schemas.${name}`,
      update: { properties: Object.fromEntries(added) },
    };
    return added.length > 0 ? [action] : [];
  });
  // An overlay must have an action, so with nothing new it gets one that changes nothing.
  const noChange = {
    target: "$.info",
    description: "No field was seen that the contract lacks.",
    update: {},
  };
  return {
    overlay: "1.0.0",
    info: { title: "Fields observed on a live server", version: "1" },
    actions: actions.length > 0 ? actions : [noChange],
  };
}

/** Call it before the first request. The function that it returns gives the overlay of what was seen so far. */
export function observe(session: Session): () => object {
  const samples: Samples = new Map();
  session.onResponse((exchange) => {
    const { operation, purpose } = exchange.request;
    if (operation.isRead && !purpose && hasContent(exchange))
      collect(operation.success.schema, exchange.json, samples);
  });
  return () => overlayOf(samples, session.settings.apiKey);
}
