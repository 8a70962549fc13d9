// Fills each {{name}} in guide.md with facts from the contract.
import { readFileSync } from "node:fs";
import {
  type Envelope,
  flatten,
  type Model,
  type Operation,
  type Schema,
  watchlistOperation,
} from "@threat-intel/model";
import { assumptionTable } from "../assumptions/table.ts";
import { assumedLabel, code, link, links, sentence, table } from "../markup.ts";
import type { OpenApiDocument } from "../openapi.ts";
import { schemasIn } from "../schemas.ts";
import { commandSample, curlSample } from "./samples.ts";

const ENVELOPES: Record<Envelope, string> = {
  page: `A paged list: ${code("{ data: [], paging: {} }")}`,
  single: `One resource: ${code("{ data: {} }")}`,
  plain: `No wrapper: ${code("[]")} or ${code("{}")}`,
  delete: `A batch delete: ${code("{ success, count, error }")} or ${code("{ data: { count } }")}`,
};

/** One row for each distinct text, with links to the operations that have it. */
function rowsWithOperations(
  operations: Operation[],
  textsOf: (operation: Operation) => string[],
): string[][] {
  const texts = new Set(operations.flatMap(textsOf));
  return [...texts].map((text) => [text, links(operations.filter((each) => textsOf(each).includes(text)))]);
}

const scopedParameters = ({ parameters }: Operation): string[] =>
  parameters
    .filter(({ scope }) => scope)
    .map(({ name, description }) => `${code(name)} ${sentence(description)}`);

const errorResponses = ({ responses }: Operation): string[] =>
  Object.entries(responses)
    .filter(([status]) => !status.startsWith("2"))
    .map(([status, { description, assumption }]) => {
      const name = status === "default" ? "Other" : status;
      return `<b>${name}</b> ${sentence(description)} ${assumption ? assumedLabel : ""}`;
    });

function quotaRows(model: Model): string[][] {
  return model.entryKinds.flatMap(({ name, quotaCode }) =>
    quotaCode ? [[code(quotaCode), link(watchlistOperation(model, name, "create"))]] : [],
  );
}

/** The statuses of the responses that carry a quota's code. */
export function quotaStatuses({ operations, entryKinds }: Model): string[] {
  const isQuotaCode = (schema: Schema): boolean =>
    entryKinds.some(({ quotaCode }) => quotaCode && quotaCode === schema.const);
  const responses = operations.flatMap((operation) => Object.entries(operation.responses));
  const refusals = responses.filter(([, { schema }]) => schemasIn(schema).some(isQuotaCode));
  return [...new Set(refusals.map(([status]) => status))];
}

function fieldTable(schema: Schema | undefined): string {
  const { properties, required } = flatten(schema);
  const rows = Object.entries(properties).flatMap(([name, { description }]) => {
    const note = required.includes(name) ? "" : "Optional. ";
    return description ? [[code(name), note + sentence(description)]] : [];
  });
  return table(["Field", "Meaning"], rows);
}

function pagingFacts(operations: Operation[]): Record<string, string> {
  const lists = operations.filter(({ envelope }) => envelope === "page");
  const pagings = lists
    .map(({ success }) => flatten(flatten(success.schema).properties.paging))
    .sort((a, b) => a.required.length - b.required.length);
  const [plainest, fullest] = [pagings[0], pagings.at(-1)];
  const totals = fullest?.required.filter((name) => !plainest?.required.includes(name)) ?? [];
  return {
    limitedCommand: lists[0] ? `${commandSample(lists[0])} --limit 5` : "",
    pagingTable: fieldTable(plainest),
    pagingTotals: new Intl.ListFormat("en-GB").format(totals.map(code)),
  };
}

function factsOf(model: Model, document: OpenApiDocument): Record<string, string> {
  const { operations } = model;
  const schemes = Object.values(document.components.securitySchemes);
  const keylessOperations = operations.filter(({ needsKey }) => !needsKey);
  const envelopeRows = rowsWithOperations(operations, ({ envelope }) => [ENVELOPES[envelope]]);
  return {
    ...pagingFacts(operations),
    assumedLabel,
    mockUrl: document.servers[0].url,
    firstCall: curlSample(watchlistOperation(model, "group", "list")),
    authentication: schemes.map(({ description }) => description).join(" "),
    keylessOperations: keylessOperations.map(link).join(", "),
    scopeTable: table(["Parameter", "Where"], rowsWithOperations(operations, scopedParameters)),
    envelopeTable: table(["Shape", "Where"], envelopeRows),
    errorBodyTable: fieldTable(model.errorSchema),
    errorTable: table(["Status", "Where"], rowsWithOperations(operations, errorResponses).sort()),
    quotaStatus: quotaStatuses(model).join(" or "),
    quotaTable: table(["Code", "Where"], quotaRows(model)),
    assumptionTable: assumptionTable(operations),
  };
}

export function guideOf(model: Model, document: OpenApiDocument): string {
  const facts = factsOf(model, document);
  const template = readFileSync(new URL("guide.md", import.meta.url), "utf8");
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const fact = facts[name];
    if (!fact) throw new Error(`guide.md asks for {{${name}}}, which guide.ts does not give.`);
    return fact;
  });
}
