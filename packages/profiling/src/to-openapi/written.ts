// The parts of an OpenAPI document that the conversion edits, with their references in place.
import { type JsonObject, referenceTarget, type Schema } from "@threat-intel/model";

export interface WrittenSchema extends Schema {
  $ref?: string;
}

/** A request body or a response. */
export interface WrittenMessage {
  $ref?: string;
  headers?: JsonObject;
  content?: Record<string, { schema?: WrittenSchema }>;
  "x-assumed"?: string | undefined;
}

export interface WrittenParameter extends JsonObject {
  $ref?: string;
  name?: string;
}

interface WrittenOperation {
  parameters?: WrittenParameter[];
  requestBody?: WrittenMessage;
  responses: Record<string, WrittenMessage>;
}

export interface WrittenDocument {
  info: { description: string };
  paths: Record<string, Record<string, WrittenOperation>>;
  components: Record<string, JsonObject> & { schemas: Record<string, WrittenSchema> };
}

export const JSON_TYPE = "application/json";

/** What a reference names. Anything else is itself. */
export const resolved = <Part extends { $ref?: string }>(document: WrittenDocument, part: Part): Part =>
  part.$ref ? (referenceTarget(document, part.$ref) as Part) : part;
