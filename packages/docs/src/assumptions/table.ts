// The guide's table of every assumption, with the places that rest on it.
import { groupBy, type Operation, type Schema } from "@threat-intel/model";
import { code, links, sentence, table } from "../markup.ts";
import { schemasIn } from "../schemas.ts";

/** A part of an operation, under the name that the service's owner would know it by. */
interface Part {
  name: string;
  assumption?: string;
  schema?: Schema;
}

function partsOf({ parameters, requestBody, responses }: Operation): Part[] {
  return [
    ...parameters.map((parameter) => ({ ...parameter, name: `Parameter ${code(parameter.name)}` })),
    { ...requestBody, name: "Request body" },
    ...Object.entries(responses).flatMap(([status, { assumption, schema, headers }]) => [
      { name: status === "default" ? "Other statuses" : `Status ${status}`, assumption },
      { name: `Body of the ${status} response`, schema },
      ...Object.entries(headers).map(([name, header]) => ({ ...header, name: `Header ${code(name)}` })),
    ]),
  ];
}

function reasonsOf({ assumption, schema }: Part): string[] {
  const reasons = [assumption, ...schemasIn(schema).map((each) => each["x-assumed"])];
  return reasons.filter((reason) => reason !== undefined);
}

interface Use {
  reason: string;
  part: string;
  operation: Operation;
}

function placesOf(uses: Use[]): string {
  const places = [...groupBy(uses, ({ part }) => part)].map(([part, same]) => {
    const operations = new Set(same.map(({ operation }) => operation));
    return `<div>${part}<br>${links([...operations])}</div>`;
  });
  return places.join("");
}

export function assumptionTable(operations: Operation[]): string {
  const uses = operations.flatMap((operation) =>
    partsOf(operation).flatMap((part) =>
      reasonsOf(part).map((reason) => ({ reason, part: part.name, operation })),
    ),
  );
  const rows = [...groupBy(uses, ({ reason }) => reason)].map(([reason, same], index) => [
    `<b>${index + 1}.</b> ${sentence(reason)}`,
    placesOf(same),
  ]);
  return table(["To confirm or fill in", "Where"], rows);
}
