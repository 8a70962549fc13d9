// The lines of the `Methods` interface.
import { flatten, groupBy, type Operation } from "@threat-intel/model";
import { clientOperation } from "./outline.ts";

const quote = (text: string): string => JSON.stringify(text);

function parametersOf(operation: Operation): string[] {
  const id = quote(operation.id);
  const { argument, requiredQuery, dateQuery } = clientOperation(operation);
  const pathIds = operation.parameters
    .filter((parameter) => parameter.in === "path")
    .map(({ name }) => `${name.replace(/\W/g, "_")}: Path<${id}>[${quote(name)}]`);
  const options = `options?: ${operation.envelope === "page" ? "ListOptions" : "CallOptions"}`;
  const dates = dateQuery.map(quote).join(" | ") || "never";
  const hasRequiredField = flatten(operation.requestBody?.schema).required.length > 0;
  const rest = {
    ids: [`ids: Readonly<Body<${id}>["ids"]>`, options],
    body: [`body${hasRequiredField ? "" : "?"}: Body<${id}>`, options],
    query: [`parameters${requiredQuery.length > 0 ? "" : "?"}: Query<${id}, ${dates}>`, options],
    none: ["...rest: OptionsOnly"],
  };
  return [...pathIds, ...rest[argument]];
}

function resultOf({ id, envelope, isList }: Operation): string {
  const body = `Result<${quote(id)}>`;
  const record = (fields: string): string => `WithProfile<${quote(id)}, ${fields}>`;
  switch (envelope) {
    case "page":
      return `PagedList<${record(`${body}["data"][number]`)}, ${body}["paging"]>`;
    case "single":
      return `Promise<${record(`${body}["data"]`)}>`;
    case "delete":
      return "Promise<{ count: number }>";
    case "plain":
      return isList ? `Promise<${record(`${body}[number]`)}[]>` : `Promise<${record(body)}>`;
  }
}

function methodLines(name: string, operation: Operation): string[] {
  const text = [...operation.description.trim().split("\n"), "", `\`${operation.method} ${operation.path}\``];
  const comment = text.map((line) => ` * ${line.replaceAll("*/", "*\\/")}`.trimEnd());
  return [
    "/**",
    ...comment,
    " */",
    `${name}(${parametersOf(operation).join(", ")}): ${resultOf(operation)};`,
  ];
}

/** The members of the namespace that these operations share, `depth` names below the client. */
export function memberLines(operations: Operation[], depth = 0): string[] {
  const namesOf = (operation: Operation): string[] => operation.clientMethod.split(".");
  const byName = groupBy(operations, (operation) => namesOf(operation)[depth] ?? "");
  const lines = [...byName].flatMap(([name, named]) => {
    const method = named.find((operation) => namesOf(operation).length === depth + 1);
    if (depth === 0 && name === "raw") refuseName(named[0] as Operation);
    if (!method) return [`readonly ${name}: {`, ...memberLines(named, depth + 1), "};"];
    if (named.length > 1) refuseName(method);
    return methodLines(name, method);
  });
  return lines.map((line) => `  ${line}`);
}

function refuseName({ id, clientMethod }: Operation): never {
  console.error(`${id}: the x-client-method ${clientMethod} is taken. Choose another.`);
  process.exit(1);
}
