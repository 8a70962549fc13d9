// Writes the table that drives the client, and the signatures of its methods.
import { mkdirSync, writeFileSync } from "node:fs";
import type { Operation } from "../src/operation.ts";
import { type ContractOperation, contract, operations } from "./contract.ts";

const json = JSON.stringify;
const dateParameters = (operation: ContractOperation): string[] =>
  operation.query.filter(({ schema }) => schema.format === "date").map(({ name }) => name);

function row(operation: ContractOperation): Operation {
  const { method, path, response, body, query, isResponseAssumed } = operation;
  const envelope = operation["x-envelope"];
  const required = query.filter((parameter) => parameter.required).map(({ name }) => name);
  const shape = envelope !== "plain" ? envelope : response.type === "array" ? "array" : "object";
  return {
    name: operation["x-client-method"],
    method,
    path,
    shape,
    input: envelope === "delete" ? "ids" : body ? "body" : query.length > 0 ? "query" : undefined,
    required: required.length > 0 ? required : undefined,
    has: shape === "object" && !isResponseAssumed ? response.required?.[0] : undefined,
    assumed: isResponseAssumed || undefined,
    readOnly: operation["x-read-only"],
    keyless: operation.security?.length === 0 || undefined,
  };
}

function signature(operation: ContractOperation): string {
  const id = json(operation.operationId);
  const { shape, input, required } = row(operation);
  const options = `options?: ${shape === "page" ? "ListOptions" : "CallOptions"}`;
  const dates = dateParameters(operation).map((name) => json(name));
  const last = {
    ids: `ids: Readonly<Body<${id}>["ids"]>, ${options}`,
    body: `body${operation.body?.required ? "" : "?"}: Body<${id}>, ${options}`,
    query: `parameters${required ? "" : "?"}: Query<${id}, ${dates.join(" | ") || "never"}>, ${options}`,
    none: "...rest: OptionsOnly",
  }[input ?? "none"];
  const result = {
    page: `PagedList<Result<${id}>["data"][number], Result<${id}>["paging"]>`,
    single: `Promise<Result<${id}>["data"]>`,
    delete: "Promise<{ count: number }>",
    array: `Promise<Result<${id}>>`,
    object: `Promise<Result<${id}>>`,
  }[shape];
  const ids = operation.ids.map((name) => `${name.replace(/\W/g, "_")}: Path<${id}>[${json(name)}], `);
  return `(${ids.join("")}${last}): ${result};`;
}

function members(within: ContractOperation[], depth: number): string[] {
  const segments = (operation: ContractOperation): string[] => operation["x-client-method"].split(".");
  return [...new Set(within.map((operation) => segments(operation)[depth]))].flatMap((name) => {
    const named = within.filter((operation) => segments(operation)[depth] === name);
    const method = named.find((operation) => segments(operation).length === depth + 1);
    if (!method)
      return [`readonly ${name}: {`, ...members(named, depth + 1).map((line) => `  ${line}`), "};"];
    if (named.length > 1 || (depth === 0 && name === "raw")) {
      console.error(
        `${method.operationId}: the x-client-method ${method["x-client-method"]} is taken. Choose another.`,
      );
      process.exit(1);
    }
    const text = [...method.description.trim().split("\n"), "", `\`${method.method} ${method.path}\``];
    const comment = text.map((line) => ` * ${line.replaceAll("*/", "*\\/")}`.trimEnd());
    return ["/**", ...comment, " */", name + signature(method)];
  });
}

const kinds = Object.entries(contract["x-entry-kinds"]);
const entryKinds = kinds.map(([kind, { valueField, statistic }]) => {
  const resource = operations
    .find((op) => op["x-watchlist"]?.kind === kind)
    ?.["x-client-method"].split(".")[1];
  return `  ${kind}: ${json({ resource, valueField, statistic })},`;
});

function write(name: string, lines: string[]): void {
  writeFileSync(
    `src/generated/${name}`,
    `// Generated from the contract by \`npm run generate\`.\n${lines.join("\n")}\n`,
  );
}

mkdirSync("src/generated", { recursive: true });
write("tables.ts", [
  'import type { Operation } from "../operation.ts";\n',
  "export const operations: Operation[] = [",
  ...operations.map((operation) => `  ${json(row(operation))},`),
  "];\n",
  `export const dateParameters: string[] = ${json([...new Set(operations.flatMap(dateParameters))])};\n`,
  `export const quotaCodes = ${json(kinds.flatMap(([, { quotaCode }]) => quotaCode ?? []))} as const;\n`,
  "/** For each kind of entry: its name under `watchlists`, the field that holds its value, and its count in `stats()`. */",
  "export const entryKinds = {",
  ...entryKinds,
  "} as const;",
]);
write("methods.ts", [
  'import type { PagedList } from "../paging.ts";',
  'import type { Body, CallOptions, ListOptions, OptionsOnly, Path, Query, Result } from "../signatures.ts";\n',
  "export interface Methods {",
  ...members(operations, 0).map((line) => `  ${line}`),
  "}",
]);
