// Redoc shows no x-assumed, so each one is written into a description, and all of them into one table.
import {
  type Contract,
  jsonOf,
  type Message,
  type Node,
  type Parameter,
  parametersOf,
  type Route,
  resolve,
  routesOf,
  type Schema,
} from "./contract.ts";
import { assumedLabel, code, links, partlyAssumedLabel, sentence, table } from "./markup.ts";

/** Every object in a tree. Given the contract, it follows references too. */
function nodesIn(tree: unknown, contract?: Contract, found = new Set<Node>()): Set<Node> {
  if (typeof tree !== "object" || tree === null || found.has(tree)) return found;
  found.add(tree);
  for (const [key, child] of Object.entries(tree)) {
    // The keys of `properties` and of an example are the service's field names, and may look like keywords.
    if (key === "properties") nodesIn(Object.values(child), contract, found);
    else if (!key.startsWith("example")) nodesIn(child, contract, found);
  }
  return contract ? nodesIn(resolve(contract, tree), contract, found) : found;
}

const reasonsOf = (nodes: Iterable<Node>): string[] => [
  ...new Set([...nodes].map((node) => node["x-assumed"]).filter((reason) => typeof reason === "string")),
];

/** A schema and those that make it up. Redoc shows the description of none of them, only that of their owner. */
function layersOf(contract: Contract, schema: Schema | undefined): Schema[] {
  if (!schema) return [];
  const parts = schema.$ref ? [resolve(contract, schema)] : [schema.items, ...(schema.allOf ?? [])];
  return [schema, ...parts.flatMap((part) => layersOf(contract, part))];
}

export function markAssumptions(contract: Contract): void {
  const responses = new Set(
    routesOf(contract).flatMap(({ operation }) =>
      Object.values(operation.responses).map((response) => resolve(contract, response)),
    ),
  );
  for (const node of nodesIn(contract) as Set<Message & Parameter & Schema>) {
    const schema = node.schema && node.in ? node.schema : (jsonOf(node)?.schema ?? node.items);
    const reasons = reasonsOf([node, ...layersOf(contract, schema)]);
    if (reasons.length === 0) continue;
    const marks = reasons.map((reason) => `${assumedLabel} ${sentence(reason)}`);
    if (responses.has(node)) {
      // A folded response shows its summary alone.
      const label = node["x-assumed"] ? assumedLabel : partlyAssumedLabel;
      Object.assign(node, {
        "x-summary": `${node.description} ${label}`,
        description: marks.join("\n\n"),
      });
    } else {
      node.description = [node.description ?? [], marks].flat().join("\n\n");
    }
  }
}

/** The parts of an operation, each under the name that the service's owner would know it by. */
function partsOf(contract: Contract, { operation }: Route): [string, unknown][] {
  const parameters = parametersOf(contract, operation).map((parameter): [string, unknown] => [
    `Parameter ${code(parameter.name)}`,
    parameter,
  ]);
  const responses = Object.entries(operation.responses).flatMap(
    ([status, reference]): [string, unknown][] => {
      const { headers = {}, content, ...response } = resolve(contract, reference);
      return [
        [status === "default" ? "Other statuses" : `Status ${status}`, response],
        [`Body of the ${status} response`, content],
        ...Object.entries(headers).map(([name, header]): [string, unknown] => [
          `Header ${code(name)}`,
          header,
        ]),
      ];
    },
  );
  const whole = { "x-assumed": operation["x-assumed"] };
  return [["The operation", whole], ...parameters, ["Request body", operation.requestBody], ...responses];
}

export function assumptionTable(contract: Contract): string {
  const byReason = new Map<string, Map<string, Set<Route>>>();
  for (const route of routesOf(contract)) {
    for (const [part, tree] of partsOf(contract, route)) {
      for (const reason of reasonsOf(nodesIn(tree, contract))) {
        const parts = byReason.get(reason) ?? new Map<string, Set<Route>>();
        byReason.set(reason, parts.set(part, (parts.get(part) ?? new Set<Route>()).add(route)));
      }
    }
  }
  const rows = [...byReason].map(([reason, parts], index) => [
    `<b>${index + 1}.</b> ${sentence(reason)}`,
    [...parts].map(([part, routes]) => `<div>${part}<br>${links([...routes])}</div>`).join(""),
  ]);
  return table(["To confirm or fill in", "Where"], rows);
}
