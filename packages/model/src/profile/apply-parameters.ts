// Applies the query parameters that a server requires, and that the specification does not show.
import { requiredParameters } from "../lookup.ts";
import type { Model, Operation, Parameter } from "../model.ts";
import type { ParameterValue } from "../profile-format.ts";
import { ProfileError } from "./error.ts";

function parameterFor(name: string, value: ParameterValue, domainId: Parameter): Parameter {
  const required = { name, in: "query", required: true, assumption: "The profile names it." } as const;
  if (typeof value === "object") return { ...domainId, ...required };
  return { ...required, description: "", schema: { type: "string" }, example: value, constant: `${value}` };
}

/** Adds them to each operation's own, so that whatever reads the model sends them as it does the contract's. */
export function applyParameters(model: Model): Model {
  const byId = model.datasets.find(({ input }) => input?.kind === "domain" && input.entryField === "id");
  const domainId = model.operations
    .find(({ id }) => id === byId?.operationId)
    ?.parameters.find(({ name }) => name === byId?.input?.parameter) as Parameter;
  let { datasets } = model;

  function withParameters(operation: Operation): Operation {
    const given = Object.entries(operation.profile?.parameters ?? {});
    let { parameters } = operation;
    for (const [name, value] of given) {
      const required = requiredParameters({ ...operation, parameters });
      const isById = typeof value === "object";
      if (required.some((other) => other.name === name || (isById && other.valueFrom))) {
        const place = ["operations", operation.id, "parameters", name];
        throw new ProfileError(place, "clashes with a parameter that this list already requires. Remove it.");
      }
      parameters = [
        ...parameters.filter((other) => other.name !== name),
        parameterFor(name, value, domainId),
      ];
      datasets = datasets.map((dataset) =>
        isById && dataset.operationId === operation.id
          ? { ...dataset, input: { parameter: name, kind: value.idOf, entryField: "id" } }
          : dataset,
      );
    }
    return given.length > 0 ? { ...operation, parameters } : operation;
  }

  const operations = model.operations.map(withParameters);
  return { ...model, operations, datasets };
}
