// A scenario's JSON Schema. The mock checks scenarios against it, and the build publishes it for editors.
import {
  type JsonObject,
  type Model,
  type Operation,
  type Schema,
  watchlistOperation,
} from "@threat-intel/model";
import { groupKindOf } from "../kinds.ts";

const closedObject = (properties: JsonObject): JsonObject => ({
  type: "object",
  properties,
  additionalProperties: false,
});

const arrayOf = (items: object): JsonObject => ({ type: "array", items });

const integer = (description: string, minimum: number, maximum = 1_000_000_000): JsonObject => ({
  description,
  type: "integer",
  minimum,
  maximum,
});

const share = (description: string): JsonObject => ({ description, type: "number", minimum: 0, maximum: 1 });

/** Without descriptions and extensions, so that rewording the contract leaves the published schema alone. */
export const withoutProse = (schema: Schema): Schema =>
  JSON.parse(JSON.stringify(schema), (key, value) => {
    const isProse = key.startsWith("x-") || (key === "description" && typeof value === "string");
    return isProse ? undefined : value;
  });

/** A scenario can give the records of these operations. */
export const takesRecords = ({ envelope }: Operation): boolean =>
  envelope === "page" || envelope === "single";

export const recordsSchema = ({ success }: Operation): JsonObject => arrayOf(withoutProse(success.record));

/** A group or an entry needs only its value, which may stand alone. The mock fills in the rest. */
function watchlistSchema(model: Model, kind: { name: string; valueField: string }): JsonObject {
  const { properties = {} } = withoutProse(watchlistOperation(model, kind.name, "list").success.record);
  return arrayOf({ ...closedObject(properties), type: ["string", "object"], required: [kind.valueField] });
}

function dataSchema(model: Model): JsonObject {
  const entries = model.entryKinds.flatMap((kind) =>
    kind.spellings.map((spelling) => [spelling, watchlistSchema(model, kind)]),
  );
  const records = model.operations
    .filter(takesRecords)
    .map((operation) => [operation.id, recordsSchema(operation)]);
  return closedObject({
    groups: watchlistSchema(model, groupKindOf(model)),
    entries: closedObject(Object.fromEntries(entries)),
    records: closedObject(Object.fromEntries(records)),
  });
}

function quotasSchema({ entryKinds }: Model): JsonObject {
  const quotas = entryKinds
    .filter(({ quotaCode }) => quotaCode)
    .map(({ statistic }) => [statistic, integer(`The most ${statistic} that the account may watch.`, 0)]);
  return closedObject(Object.fromEntries(quotas));
}

export const faultSchema = ({ operations }: Model): JsonObject => ({
  ...closedObject({
    operation: {
      description: "An operation id, a method and path, or * for every operation.",
      enum: ["*", ...operations.flatMap(({ id, method, path }) => [id, `${method} ${path}`])],
    },
    status: integer("Responds with this error, and stores nothing.", 400, 599),
    retryAfter: {
      description: "The Retry-After header that goes with status: seconds, or any text.",
      type: ["integer", "string"],
      minimum: 0,
      pattern: "^[ -~]*$",
    },
    body: { description: "Responds with this body, and stores nothing. A string is sent as it is." },
    drop: {
      description: "Drops the connection before the request takes effect, after it, or during the response.",
      enum: ["before", "after", "during"],
    },
    delayMs: integer("Delays the response by this long.", 0, 3_600_000),
    times: integer("How many requests get the fault. By default, all.", 0),
    skip: integer("How many requests succeed before the fault starts.", 0),
  }),
  required: ["operation"],
  dependencies: { retryAfter: ["status"] },
});

export const scenarioProperties = (model: Model): JsonObject => ({
  $schema: { type: "string" },
  version: { description: "The version of this format.", const: 1 },
  seed: integer("The same seed gives the same records.", Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  empty: { description: "Starts the account without the sample watchlists.", type: "boolean" },
  records: integer("The length of each paged list.", 0),
  pageSize: integer("The most records that a page holds.", 1, 10_000),
  quotas: quotasSchema(model),
  deleteShape: { description: "Which documented shape a delete responds with.", enum: ["flat", "wrapped"] },
  billing: { description: "denied refuses new domains, keywords and BINs.", enum: ["active", "denied"] },
  faults: arrayOf(faultSchema(model)),
  rateLimit: {
    ...closedObject({
      requests: integer("How many requests each key may send in a window. Further ones get 429.", 1),
      windowMs: integer("The length of the window, which opens with its first request.", 1),
    }),
    required: ["requests", "windowMs"],
  },
  perDay: closedObject({
    new: integer("How many records each list gains a day, for each watched domain or BIN.", 0, 1_000_000),
    changed: share("The share of open exposure records that change each day."),
    resolved: share("The share of open exposure records that leave their list each day."),
    reopened: share("The share of resolved records that come back each day."),
  }),
  data: dataSchema(model),
});

export const scenarioSchema = (properties: JsonObject): JsonObject => ({
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "A scenario for @threat-intel/mock",
  ...closedObject(properties),
});
