// How to call an operation with curl, with the client and from the command line, with the contract's examples.
import {
  exampleArguments,
  isObject,
  type Operation,
  type Parameter,
  requiredParameters,
} from "@threat-intel/model";
import { shellWord } from "../shell.ts";

const requiredIn = (place: Parameter["in"], operation: Operation): Parameter[] =>
  requiredParameters(operation).filter((parameter) => parameter.in === place);

const exampleBody = ({ requestBody }: Operation): unknown => requestBody?.examples[0];

// "!" too, which an interactive shell expands between double quotes.
const encode = (value: unknown): string => encodeURIComponent(String(value)).replaceAll("!", "%21");

function exampleUrl(operation: Operation): string {
  let url = operation.path;
  for (const { name, example } of requiredIn("path", operation))
    url = url.replace(`{${name}}`, encode(example));
  const query = requiredIn("query", operation).map(
    ({ name, example }) => `${encode(name)}=${encode(example)}`,
  );
  return query.length > 0 ? `${url}?${query.join("&")}` : url;
}

export function curlSample(operation: Operation): string {
  const method = operation.method === "GET" ? "" : `-X ${operation.method} `;
  const lines = [`curl ${method}"$THREAT_INTEL_BASE_URL${exampleUrl(operation)}"`];
  if (operation.needsKey) lines.push('-H "Authorization: Bearer $THREAT_INTEL_API_KEY"');
  const body = exampleBody(operation);
  if (body !== undefined)
    lines.push('-H "Content-Type: application/json"', `-d ${shellWord(JSON.stringify(body))}`);
  return lines.join(" \\\n  ");
}

function javaScriptLiteral(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(javaScriptLiteral).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([name, field]) => {
    const key = /^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name);
    return `${key}: ${javaScriptLiteral(field)}`;
  });
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

/** What a client method takes after its ids: the ids to delete, the body or the query. */
function clientInput(operation: Operation): unknown {
  const body = exampleBody(operation);
  if (operation.envelope === "delete" && isObject(body)) return body.ids;
  return (
    body ?? Object.fromEntries(requiredIn("query", operation).map(({ name, example }) => [name, example]))
  );
}

export function clientSample(operation: Operation): string {
  const ids = requiredIn("path", operation).map(({ example }) => example);
  const args = [...ids, clientInput(operation)].map(javaScriptLiteral).filter((text) => text !== "{}");
  const call = `ti.${operation.clientMethod}(${args.join(", ")})`;
  const use =
    operation.envelope === "page"
      ? `for await (const record of ${call}) {\n  console.log(record);\n}`
      : `const result = await ${call};\nconsole.log(result);`;
  return `// Save as sample.mjs, and run: node sample.mjs\nimport { createClient } from "@threat-intel/client";\n\nconst ti = createClient();\n${use}`;
}

export const commandSample = (operation: Operation): string =>
  `npx threat-intel api ${exampleArguments(operation).map(shellWord).join(" ")}`;
