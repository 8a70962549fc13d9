import type {
  EntryKindOutline,
  Model,
  Operation,
  OperationOutline,
  Parameter,
  WatchlistAction,
} from "./model.ts";

/** These lookups take names that come from the model itself, so a miss is a mistake in the contract. */
function found<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`The contract has no ${what}.`);
  return value;
}

export const operationById = <Found extends OperationOutline>(
  model: { operations: Found[] },
  id: string,
): Found =>
  found(
    model.operations.find((operation) => operation.id === id),
    `operation ${id}`,
  );

export const watchlistOperation = <Found extends OperationOutline>(
  model: { operations: Found[] },
  kind: string,
  action: WatchlistAction,
): Found =>
  found(
    model.operations.find(({ watchlist }) => watchlist?.kind === kind && watchlist.action === action),
    `operation with x-watchlist: { kind: ${kind}, action: ${action} }`,
  );

export const entryKindByName = <Found extends EntryKindOutline>(
  model: { entryKinds: Found[] },
  name: string,
): Found =>
  found(
    model.entryKinds.find((kind) => kind.name === name),
    `kind of entry named ${name}`,
  );

export const requiredParameters = (operation: Operation): Parameter[] =>
  operation.parameters.filter(({ required }) => required);

/** The field of a group that identifies its workspace. */
export const workspaceIdField = (model: Model): string =>
  found(
    watchlistOperation(model, "group", "list").success.record["x-workspace-id"],
    "x-workspace-id on a group",
  );

export const listsCredentials = ({ success }: Pick<Operation, "success">): boolean =>
  success.recordName === "Credential";
