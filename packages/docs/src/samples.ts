// A curl and a client sample for each operation, from the contract's examples.
import { type Contract, jsonOf, needsKey, parametersOf, type Route, resolve } from "./contract.ts";

export interface Sample {
  lang: string;
  label: string;
  source: string;
}

interface Inputs {
  path: [string, unknown][];
  query: [string, unknown][];
  body: unknown;
}

function inputsOf(contract: Contract, { operation }: Route): Inputs {
  const required = parametersOf(contract, operation).filter((parameter) => parameter.required);
  const examplesIn = (place: string): [string, unknown][] =>
    required.filter((parameter) => parameter.in === place).map(({ name, example }) => [name, example]);
  const json = jsonOf(operation.requestBody && resolve(contract, operation.requestBody));
  const body = json?.example ?? Object.values(json?.examples ?? {})[0]?.value;
  return { path: examplesIn("path"), query: examplesIn("query"), body };
}

// "!" too, which an interactive shell expands between double quotes.
const encode = (value: unknown): string => encodeURIComponent(String(value)).replaceAll("!", "%21");

function curlSample({ method, path, operation }: Route, inputs: Inputs): string {
  const filled = inputs.path.reduce((text, [name, value]) => text.replace(`{${name}}`, encode(value)), path);
  const query = inputs.query.map((pair) => pair.map(encode).join("=")).join("&");
  const verb = method === "GET" ? "" : `-X ${method} `;
  const lines = [`curl ${verb}"$THREAT_INTEL_BASE_URL${filled}${query && `?${query}`}"`];
  if (needsKey(operation)) lines.push('-H "Authorization: Bearer $THREAT_INTEL_API_KEY"');
  if (inputs.body !== undefined) {
    lines.push('-H "Content-Type: application/json"');
    lines.push(`-d '${JSON.stringify(inputs.body).replaceAll("'", "'\\''")}'`);
  }
  return lines.join(" \\\n  ");
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(
    ([key, field]) => `${/^[a-z_]\w*$/i.test(key) ? key : JSON.stringify(key)}: ${literal(field)}`,
  );
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

function clientSample({ operation }: Route, { path, query, body }: Inputs): string {
  const envelope = operation["x-envelope"];
  const input =
    envelope === "delete" ? Reflect.get(Object(body), "ids") : (body ?? Object.fromEntries(query));
  const args = [...path.map(([, value]) => value), input].map(literal).filter((text) => text !== "{}");
  const call = `ti.${operation["x-client-method"]}(${args.join(", ")})`;
  const use =
    envelope === "page"
      ? `for await (const record of ${call}) {\n  console.log(record);\n}`
      : `const result = await ${call};\nconsole.log(result);`;
  return `import { createClient } from "@threat-intel/client";\n\nconst ti = createClient();\n${use}`;
}

export function samplesOf(contract: Contract, route: Route): Sample[] {
  const inputs = inputsOf(contract, route);
  return [
    { lang: "Shell", label: "curl", source: curlSample(route, inputs) },
    { lang: "JavaScript", label: "Client", source: clientSample(route, inputs) },
  ];
}
