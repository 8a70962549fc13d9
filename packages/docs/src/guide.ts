// Fills each {{name}} in guide.md with facts from the contract.
import { readFileSync } from "node:fs";
import { assumptionTable } from "./assumptions.ts";
import {
  type Contract,
  needsKey,
  parametersOf,
  quotaCodeOf,
  type Route,
  resolve,
  routesOf,
} from "./contract.ts";
import { assumedLabel, code, link, links, sentence, table } from "./markup.ts";

const envelopes = {
  page: ["A paged list", "{ data: [], paging: {} }"],
  single: ["One resource", "{ data: {} }"],
  plain: ["No wrapper", "[]", "{}"],
  delete: ["A batch delete", "{ success, count, error }", "{ data: { count } }"],
};

/** One row for each distinct set of cells, ending in links to the operations that have it. */
function rowsByOperation(routes: Route[], rowsOf: (route: Route) => string[][]): string[][] {
  const rows = new Map<string, { cells: string[]; users: Route[] }>();
  for (const route of routes) {
    for (const cells of rowsOf(route)) {
      rows.set(cells.join(), { cells, users: [...(rows.get(cells.join())?.users ?? []), route] });
    }
  }
  return [...rows.values()].map(({ cells, users }) => [...cells, links(users)]);
}

function fieldTable(contract: Contract, schemaName: string): string {
  const { properties = {}, required = [] } = contract.components.schemas[schemaName] ?? {};
  const rows = Object.entries(properties).flatMap(([name, { description }]) =>
    description
      ? [[code(name), `${required.includes(name) ? "" : "Optional. "}${sentence(description)}`]]
      : [],
  );
  if (rows.length === 0) throw new Error(`The guide needs a schema ${schemaName} with described fields.`);
  return table(["Field", "Meaning"], rows);
}

function factsOf(contract: Contract): Record<string, string> {
  const routes = routesOf(contract);
  const scopes = rowsByOperation(routes, ({ operation }) =>
    parametersOf(contract, operation)
      .filter((parameter) => parameter["x-scope"])
      .map(({ name, description = "" }) => [`${code(name)} ${sentence(description)}`]),
  );
  const shapes = Object.entries(envelopes).map(([envelope, [name, ...bodies]]) => [
    `${name}: ${bodies.map(code).join(" or ")}`,
    links(routes.filter(({ operation }) => operation["x-envelope"] === envelope)),
  ]);
  const errors = rowsByOperation(routes, ({ operation }) =>
    Object.entries(operation.responses)
      .filter(([status]) => !status.startsWith("2"))
      .map(([status, reference]) => {
        const { description = "", "x-assumed": assumed } = resolve(contract, reference);
        const label = status === "default" ? "Other" : status;
        return [`<b>${label}</b> ${sentence(description)} ${assumed ? assumedLabel : ""}`];
      }),
  );
  const quotas = rowsByOperation(routes, ({ operation }) => {
    const quotaCode = quotaCodeOf(contract, operation);
    return quotaCode ? [[code(quotaCode)]] : [];
  });
  const schemes = Object.values(contract.components.securitySchemes);
  const { Paging, ExposurePaging } = contract.components.schemas;
  const totals = ExposurePaging?.required?.filter((name) => !Paging?.required?.includes(name)) ?? [];
  return {
    assumedLabel,
    mockUrl: contract.servers[0].url,
    authentication: schemes.map(({ description }) => description).join(" "),
    openOperations: routes
      .filter(({ operation }) => !needsKey(operation))
      .map(link)
      .join(", "),
    scopeTable: table(["Parameter", "Where"], scopes),
    envelopeTable: table(["Shape", "Where"], shapes),
    pagingTable: fieldTable(contract, "Paging"),
    pagingTotals: new Intl.ListFormat("en-GB").format(totals.map(code)),
    errorBodyTable: fieldTable(contract, "ErrorBody"),
    errorTable: table(["Status", "Where"], errors.sort()),
    quotaTable: table(["Code", "Where"], quotas),
    assumptionTable: assumptionTable(contract),
  };
}

export function guideOf(contract: Contract): string {
  const facts = factsOf(contract);
  return readFileSync(new URL("guide.md", import.meta.url), "utf8").replace(
    /\{\{(\w+)\}\}/g,
    (_, name: string) => {
      if (!facts[name]) throw new Error(`guide.md asks for {{${name}}}, which guide.ts does not give.`);
      return facts[name];
    },
  );
}
