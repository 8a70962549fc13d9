// An operation's parameters, request body and responses.
import { mapValues } from "../json.ts";
import type { Envelope, Message, Parameter, RequestBody, Response, Success } from "../model.ts";
import { flatten, type Schema, statedPart } from "../schema.ts";
import { recordPathOf } from "./dialect.ts";
import type { RawMessage, RawParameter, RawRoute } from "./document.ts";

function readParameter(raw: RawParameter): Parameter {
  const source = raw["x-value-from"];
  return {
    name: raw.name,
    componentName: raw["x-component"],
    in: raw.in,
    required: raw.required ?? false,
    description: raw.description ?? "",
    schema: raw.schema,
    example: raw.example,
    style: raw.style,
    explode: raw.explode,
    assumption: raw["x-assumed"],
    scope: raw["x-scope"],
    valueFrom: source && {
      operationId: source.operation,
      field: source.field ?? raw.name,
      prefix: source.prefix ?? "",
    },
  };
}

export function readParameters({ parameters, path }: RawRoute): Parameter[] {
  const position = (raw: RawParameter): number =>
    raw.in === "path" ? path.indexOf(`{${raw.name}}`) : path.length;
  return parameters.toSorted((a, b) => position(a) - position(b)).map(readParameter);
}

function readMessage(raw: RawMessage): Message {
  const { schema = {}, example, examples = {} } = raw.content?.["application/json"] ?? {};
  return {
    schema,
    examples: example === undefined ? Object.values(examples).map(({ value }) => value) : [example],
    assumption: raw["x-assumed"],
  };
}

export const readRequestBody = (raw: RawMessage): RequestBody => ({
  ...readMessage(raw),
  required: raw.required ?? false,
});

export const readResponse = (raw: RawMessage): Response => ({
  ...readMessage(raw),
  description: raw.description ?? "",
  headers: mapValues(raw.headers ?? {}, (header) => ({ assumption: header["x-assumed"] })),
});

function recordPart(body: Schema, envelope: Envelope): Schema {
  const wrapper = recordPathOf(envelope);
  const content = flatten(wrapper ? flatten(body).properties[wrapper] : body);
  return content.items ? flatten(content.items) : content;
}

export function readSuccess({ responses, "x-envelope": envelope }: RawRoute): Success {
  const status = Object.keys(responses).find((key) => key.startsWith("2")) ?? "200";
  const response = responses[status] ?? {};
  const { schema } = readMessage(response);
  const statedSchema = statedPart(schema);
  const record = recordPart(schema, envelope);
  return {
    status: Number(status),
    isStatusExact: response["x-exact-status"] ?? false,
    schema,
    statedSchema,
    record,
    statedRecord: recordPart(statedSchema, envelope),
    recordName: record["x-component"],
  };
}
