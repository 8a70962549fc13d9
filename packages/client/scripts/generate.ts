// Writes the table that drives the client, and the signatures of its methods.
import { mkdirSync, writeFileSync } from "node:fs";
import type { Row } from "../src/operation.ts";
import { type ContractOperation, contract, operations } from "./contract.ts";

const json = JSON.stringify;
const dateParameters = (operation: ContractOperation): string[] =>
  operation.query.filter(({ schema }) => schema.format === "date").map(({ name }) => name);

function row(operation: ContractOperation): Row {
  const { method, path, response, body, query } = operation;
  const envelope = operation["x-envelope"];
  const plainShape = "x-assumed" in response ? "any" : response.type === "array" ? "array" : "object";
  const shape = envelope === "plain" ? plainShape : envelope;
  const required = query.filter((parameter) => parameter.required).map(({ name }) => name);
  const input = envelope === "delete" ? "ids" : body ? "body" : query.length > 0 ? required : undefined;
  const traits = {
    assumed: operation.isResponseAssumed || undefined,
    readOnly: operation["x-read-only"],
    keyless: operation.security?.length === 0 || undefined,
  };
  return [
    operation["x-client-method"],
    method,
    path,
    shape,
    input,
    Object.values(traits).some(Boolean) ? traits : undefined,
  ];
}

function rowSource(operation: ContractOperation): string {
  const cells = row(operation);
  const given = cells.slice(0, cells.findLastIndex(Boolean) + 1);
  return `  [${given.map((cell) => json(cell) ?? "undefined").join(", ")}],`;
}

function signature(operation: ContractOperation): string {
  const id = json(operation.operationId);
  const [, , , shape, input] = row(operation);
  const options = `options?: ${shape === "page" ? "ListOptions" : "CallOptions"}`;
  const dates = dateParameters(operation).map((name) => json(name));
  const last = {
    ids: `ids: Readonly<Body<${id}>["ids"]>, ${options}`,
    body: `body${operation.body?.required ? "" : "?"}: Body<${id}>, ${options}`,
    query: `parameters${input?.length ? "" : "?"}: Query<${id}, ${dates.join(" | ") || "never"}>, ${options}`,
    none: "...rest: OptionsOnly",
  }[Array.isArray(input) ? "query" : (input ?? "none")];
  const result = {
    page: `PagedList<Result<${id}>["data"][number], Result<${id}>["paging"]>`,
    single: `Promise<Result<${id}>["data"]>`,
    delete: "Promise<{ count: number }>",
    array: `Promise<Result<${id}>>`,
    object: `Promise<Result<${id}>>`,
    any: `Promise<Result<${id}>>`,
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

const quotaCodes = Object.values(contract["x-entry-kinds"]).flatMap(({ quotaCode }) => quotaCode ?? []);

function write(name: string, lines: string[]): void {
  writeFileSync(
    `src/generated/${name}`,
    `// Generated from the contract by \`npm run generate\`.\n${lines.join("\n")}\n`,
  );
}

mkdirSync("src/generated", { recursive: true });
write("tables.ts", [
  'import type { Row } from "../operation.ts";\n',
  "export const rows: Row[] = [",
  ...operations.map(rowSource),
  "];\n",
  `export const dateParameters: string[] = ${json([...new Set(operations.flatMap(dateParameters))])};\n`,
  `export const quotaCodes = ${json(quotaCodes)} as const;`,
]);
write("methods.ts", [
  'import type { PagedList } from "../paging.ts";',
  'import type { Body, CallOptions, ListOptions, OptionsOnly, Path, Query, Result } from "../signatures.ts";\n',
  "export interface Methods {",
  ...members(operations, 0).map((line) => `  ${line}`),
  "}",
]);
