import { entryKinds, listedSchema, operations, recordSchemas } from "./operations.ts";
import type { Schema } from "./schemas.ts";

const closed = (properties: Record<string, Schema>): Schema => ({
  type: "object",
  properties,
  additionalProperties: false,
});

const listOf = (items: Schema): Schema => ({ type: "array", items });

const whole = (description: string, minimum: number, maximum = 1_000_000_000): Schema => ({
  description,
  type: "integer",
  minimum,
  maximum,
});

const fieldsOf = (schema: Schema): Record<string, Schema> =>
  Object.assign({}, schema.properties, ...(schema.allOf ?? []).map(fieldsOf));

/** A group or an entry needs only its value, which may stand alone. The mock fills in the rest. */
const watchlistItems = (kind: string, valueField: string): Schema =>
  listOf({ ...closed(fieldsOf(listedSchema(kind))), type: ["string", "object"], required: [valueField] });

const fault: Schema = {
  ...closed({
    operation: {
      description: "An operation id, a method and path, or * for every operation.",
      enum: ["*", ...operations.flatMap(({ id, method, path }) => [id, `${method} ${path}`])],
    },
    status: whole("Answers with this error, and stores nothing.", 400, 599),
    retryAfter: {
      description: "The Retry-After header that goes with status: seconds, or any text.",
      type: ["integer", "string"],
      minimum: 0,
      pattern: "^[ -~]*$",
    },
    body: { description: "Answers with this body, and stores nothing. A string is sent as it is." },
    drop: {
      description: "Drops the connection before the request takes effect, after it, or during the answer.",
      enum: ["before", "after", "during"],
    },
    delayMs: whole("Holds the answer back for this long.", 0, 3_600_000),
    times: whole("How many requests meet the fault. By default, all.", 0),
    skip: whole("How many requests pass before the first that meets the fault.", 0),
  }),
  required: ["operation"],
  dependencies: { retryAfter: ["status"] },
};

export const scenarioSchema: Schema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "A scenario for @threat-intel/mock",
  ...closed({
    $schema: { type: "string" },
    version: { description: "The version of this format.", const: 1 },
    seed: whole("The same seed gives the same records.", -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    empty: { description: "Starts the account without the sample watchlists.", type: "boolean" },
    records: whole("The length of each paged list.", 0),
    pageSize: whole("The most records that a page holds.", 1, 10_000),
    quotas: closed(
      Object.fromEntries(
        entryKinds
          .filter(({ quotaCode }) => quotaCode)
          .map(({ statistic }) => [statistic, whole(`The most ${statistic} that the account may watch.`, 0)]),
      ),
    ),
    deleteShape: { description: "Which documented shape a delete answers with.", enum: ["flat", "wrapped"] },
    billing: { description: "Whether billing refuses the creates that it may.", enum: ["active", "denied"] },
    faults: listOf(fault),
    data: closed({
      groups: watchlistItems("group", "name"),
      entries: closed(
        Object.fromEntries(
          entryKinds.flatMap(({ kind, valueField, spellings }) =>
            spellings.map((name) => [name, watchlistItems(kind, valueField)]),
          ),
        ),
      ),
      records: closed(Object.fromEntries(recordSchemas.map(([id, schema]) => [id, listOf(schema)]))),
    }),
  }),
};
