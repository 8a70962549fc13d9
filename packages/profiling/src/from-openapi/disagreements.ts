// Where the document contradicts what the specification states.
import { fieldsOfSchema, flatten, type Schema, splitPath, typesOf } from "@threat-intel/model";
import type { Described } from "./document/described.ts";
import type { Shape, ShapeReader } from "./document/shape.ts";
import { listed } from "./notes.ts";
import { extraRequiredQuery, fitsProfile } from "./sections/parameters.ts";

/** Undefined where the document does not describe a level on the way, and so cannot disagree. */
function shapeAt(root: Shape, path: string, read: ShapeReader): Shape | "absent" | undefined {
  const steps = splitPath(path);
  let shape = root;
  for (const [index, step] of steps.entries()) {
    const schema = typeof step === "string" ? shape.properties.get(step) : shape.items;
    // Only the outermost of what is missing is reported.
    const isReported = index === steps.length - 1 && typeof step === "string" && shape.properties.size > 0;
    if (schema === undefined) return isReported ? "absent" : undefined;
    shape = read(schema);
  }
  return shape;
}

/** Many documents say `number` for an integer, so the two are taken to agree. */
function typesAgree(stated: string[], { types }: Shape): boolean {
  const coarse = (type: string): string => (type === "integer" ? "number" : type);
  return stated.length === 0 || types.every((type) => stated.map(coarse).includes(coarse(type)));
}

function compareBody({ read, note }: Described, stated: Schema, body: Shape, label: string): void {
  const { type = [] } = flatten(stated);
  const expected = [
    { path: "", types: [type].flat(), isOptional: false },
    ...Object.entries(fieldsOfSchema(stated)).map(([path, field]) => ({
      path,
      types: typesOf(field),
      isOptional: field.optional,
    })),
  ];
  const missing: string[] = [];
  for (const { path, types, isOptional } of expected) {
    const shape = shapeAt(body, path, read);
    if (shape === "absent" && !isOptional) missing.push(path);
    if (shape === "absent" || !shape || typesAgree(types, shape)) continue;
    const what = path ? `"${path}" in the ${label}` : `The ${label}`;
    note(
      "disagreement",
      `${what} is ${shape.types.join(" or ")}, and the specification states ${types.join(" or ")}.`,
    );
  }
  if (missing.length > 0)
    note("disagreement", `The ${label} lacks ${listed(missing)}, which the specification states.`);
}

function compareParameters(described: Described): void {
  const { operation, query, isQueryComplete, note } = described;
  const ours = operation.parameters.filter((parameter) => parameter.in === "query");
  const stated = ours.filter(({ assumption }) => !assumption).map(({ name }) => name);
  const missing = stated.filter((name) => isQueryComplete && !query.some((theirs) => theirs.name === name));
  if (missing.length > 0)
    note("disagreement", `The query lacks ${listed(missing)}, which the specification states.`);

  const demanded = extraRequiredQuery(described).filter((parameter) => !fitsProfile(described, parameter));
  if (demanded.length > 0) {
    note(
      "disagreement",
      `The query requires ${listed(demanded.map(({ name }) => name))}, which the specification does not.`,
    );
  }
}

export function noteDisagreements(described: Described): void {
  const { operation, requestBody, responseBody } = described;
  compareParameters(described);
  if (responseBody) compareBody(described, operation.success.statedSchema, responseBody, "response");
  if (requestBody && operation.requestBody && operation.stated.requestBody) {
    compareBody(described, operation.requestBody.schema, requestBody, "request body");
  }
}
