import { operationById, requiredParameters } from "../lookup.ts";
import type { Dataset, Model, Operation, Parameter } from "../model.ts";
import type { RawRoute } from "./document.ts";

type Known = Pick<Model, "operations" | "entryKinds">;

function refuse(operationId: string, problem: string): never {
  throw new Error(`${operationId} cannot be an x-dataset: ${problem}.`);
}

/** How to fill the parameter from watchlist entries, if that is where its values come from. */
function inputFrom({ name, in: place, valueFrom }: Parameter, known: Known): Dataset["input"] {
  if (place !== "query" || !valueFrom || valueFrom.prefix) return undefined;
  const { watchlist } = operationById(known, valueFrom.operationId);
  const kind = known.entryKinds.find((candidate) => candidate.name === watchlist?.kind);
  if (valueFrom.field === kind?.valueField) return { parameter: name, kind: kind.name, entryField: "value" };
  if (valueFrom.field === kind?.idField) return { parameter: name, kind: kind.name, entryField: "id" };
  return undefined;
}

function readInput(operation: Operation, known: Known): Dataset["input"] {
  const [parameter, ...others] = requiredParameters(operation);
  if (!parameter) return undefined;
  if (others.length > 0) refuse(operation.id, "it has more than one required parameter");
  return (
    inputFrom(parameter, known) ??
    refuse(operation.id, `${parameter.name} needs an x-value-from that names a watchlist entry's value or id`)
  );
}

export function readDatasets(routes: RawRoute[], known: Known): Dataset[] {
  const datasets: Dataset[] = [];
  for (const { operationId, "x-dataset": name } of routes) {
    if (name === undefined) continue;
    const operation = operationById(known, operationId);
    if (operation.envelope !== "page" || !operation.isRead) refuse(operationId, "it is not a paged read");
    const isTaken = name === "all" || datasets.some((dataset) => dataset.name === name);
    if (isTaken) refuse(operationId, `the name ${name} is taken`);
    datasets.push({ name, operationId, input: readInput(operation, known) });
  }
  return datasets;
}
