import type {
  EntryKindOutline,
  Model,
  Operation,
  OperationOutline,
  Parameter,
  WatchlistAction,
} from "./model.ts";

/** These lookups take names that come from the model itself, so a miss is a mistake in the contract. */
function missing(what: string): never {
  throw new Error(`The contract has no ${what}.`);
}

export function operationById<Found extends OperationOutline>(
  model: { operations: Found[] },
  id: string,
): Found {
  return model.operations.find((operation) => operation.id === id) ?? missing(`operation ${id}`);
}

export const watchlistOperation = <Found extends OperationOutline>(
  model: { operations: Found[] },
  kind: string,
  action: WatchlistAction,
): Found =>
  model.operations.find(({ watchlist }) => watchlist?.kind === kind && watchlist.action === action) ??
  missing(`operation with x-watchlist: { kind: ${kind}, action: ${action} }`);

export const entryKindByName = <Found extends EntryKindOutline>(
  model: { entryKinds: Found[] },
  name: string,
): Found => model.entryKinds.find((kind) => kind.name === name) ?? missing(`kind of entry named ${name}`);

export const requiredParameters = (operation: Operation): Parameter[] =>
  operation.parameters.filter(({ required }) => required);

/** The field of a group that identifies its workspace. */
export const workspaceIdField = (model: Model): string =>
  watchlistOperation(model, "group", "list").success.record["x-workspace-id"] ??
  missing("x-workspace-id on a group");

export const listsCredentials = ({ success }: Pick<Operation, "success">): boolean =>
  success.recordName === "Credential";

/** What follows `threat-intel api` to call the operation, from the contract's examples. */
export function exampleArguments(operation: Operation): string[] {
  const [body] = operation.requestBody?.examples ?? [];
  return [
    operation.clientMethod,
    ...requiredParameters(operation).flatMap(({ in: place, name, example = name.toUpperCase() }) =>
      place === "path" ? [String(example)] : [`--${name}`, String(example)],
    ),
    ...(body === undefined ? [] : ["--body", JSON.stringify(body)]),
    ...(operation.isRead ? [] : ["--yes"]),
  ];
}
