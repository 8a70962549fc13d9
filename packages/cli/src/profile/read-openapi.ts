// Reads a provider's OpenAPI document, as JSON or YAML, within limits.

import { isObject, type JsonObject } from "@threat-intel/model";
import { labelOf, MEBIBYTE, readTextFile } from "@threat-intel/node-io/files";
import { parseJson } from "@threat-intel/node-io/json";
import { inlineAliases } from "@threat-intel/node-io/yaml-aliases";
import { formatCount } from "@threat-intel/text/counts";
import { parseDocument } from "yaml";
import { CannotRunError } from "../errors.ts";

const MAX_BYTES = 32 * MEBIBYTE;
/** YAML takes far longer to parse. */
const MAX_YAML_LENGTH = 8 * MEBIBYTE;
const MAX_YAML_NODES = 2_000_000;
/** A comment counts, so that the error for it is JSON's. */
const STARTS_LIKE_JSON = /^\s*(\{\s*["}/]|\[|\/[/*])/;

function parseYaml(text: string, label: string): unknown {
  if (text.length > MAX_YAML_LENGTH) {
    throw new CannotRunError(
      `${label} is over the limit of ${MAX_YAML_LENGTH / MEBIBYTE} MiB for YAML. Convert it to JSON.`,
    );
  }
  // The parser's check for repeated keys takes quadratic time.
  const document = parseDocument(text, { merge: true, uniqueKeys: false, logLevel: "error" });
  const [mistake] = document.errors;
  if (mistake) {
    const line = mistake.linePos?.[0].line ?? 1;
    const remedy = /[:-]\u00a0|^ *\u00a0/m.test(text)
      ? "Replace its no-break spaces with plain ones."
      : "Correct it.";
    const kind = mistake.code.toLowerCase().replaceAll("_", " ");
    throw new CannotRunError(`${label} is not valid YAML at line ${line} (${kind}). ${remedy}`);
  }
  if (inlineAliases(document).nodes > MAX_YAML_NODES) {
    const limit = formatCount(MAX_YAML_NODES);
    throw new CannotRunError(
      `${label} has YAML aliases that loop, or that expand to over ${limit} nodes. Use $ref.`,
    );
  }
  try {
    return document.toJS();
  } catch {
    throw new CannotRunError(
      `${label} has a YAML alias that names no anchor, or merges what is no map. Correct it.`,
    );
  }
}

function parse(text: string, label: string): unknown {
  if (text.trim() === "") throw new CannotRunError(`${label} is empty. Check that it is the right file.`);
  if (/^\s*</.test(text)) {
    throw new CannotRunError(`${label} is a web page. Save the OpenAPI document that it links to.`);
  }
  if (/^\s*```/.test(text)) throw new CannotRunError(`Remove the lines of ${label} that start with \`\`\`.`);
  return STARTS_LIKE_JSON.test(text) ? parseJson(text, label) : parseYaml(text, label);
}

export async function readOpenApi(file: string): Promise<JsonObject> {
  if (/^https?:\/\//i.test(file)) throw new CannotRunError("Download the document first, and give its path.");
  const label = labelOf(file);
  const document = parse(await readTextFile(file, { maxBytes: MAX_BYTES }), label);
  if (isObject(document) && "swagger" in document) {
    throw new CannotRunError(
      `${label} is a Swagger 2.0 document. Convert it to OpenAPI 3, such as with swagger2openapi.`,
    );
  }
  const version = isObject(document) && typeof document.openapi !== "object" ? String(document.openapi) : "";
  if (!isObject(document) || !/^3(\.[012](\.|$)|$)/.test(version)) {
    throw new CannotRunError(
      `${label} is not an OpenAPI 3.0, 3.1 or 3.2 document. Check the file, and its "openapi" field.`,
    );
  }
  return document;
}
