// Counts what happened in each list on the account's present day.
import { type Dataset, operationById } from "@threat-intel/model";
import type { Account } from "../account/account.ts";
import { scopeOf } from "../account/scope.ts";
import type { ParameterValues } from "../dialect/request.ts";
import { canChange } from "../records/changing-field.ts";
import { dateOfMockDay } from "../records/dates.ts";
import { type DayChanges, type ListChanges, noChanges, sumOfChanges } from "../records/day-changes.ts";
import { handlerOf } from "./handler.ts";
import { LIST_HANDLERS } from "./lists.ts";

/** The parameters of each request that it takes to read a whole dataset. A value that is watched twice counts once. */
function requestsFor({ watchlists }: Account, { input }: Dataset): ParameterValues[] {
  if (!input) return [{}];
  const { items, kind } = watchlists.of(input.kind);
  const entries = new Map([...items.values()].map((entry) => [scopeOf(entry[kind.valueField]), entry]));
  const field = input.entryField === "id" ? kind.idField : kind.valueField;
  return [...entries.values()].map((entry) => ({ [input.parameter]: entry[field] as string | number }));
}

function changesIn(account: Account, dataset: Dataset): ListChanges {
  const operation = operationById(account.model, dataset.operationId);
  const listFor = handlerOf(LIST_HANDLERS, operation);
  if (!listFor) return noChanges();
  const lists = requestsFor(account, dataset).map((parameters) => listFor({ account, parameters }));
  // The records that a user gave stay as they are.
  const changes = sumOfChanges(lists.flatMap((list) => (Array.isArray(list) ? [] : list.changesToday())));
  return canChange(operation) ? changes : { ...changes, changed: 0 };
}

export function changesToday(account: Account): DayChanges {
  const lists = account.model.datasets.map((dataset) => [dataset.operationId, changesIn(account, dataset)]);
  return { day: account.day, date: dateOfMockDay(account.day), lists: Object.fromEntries(lists) };
}
