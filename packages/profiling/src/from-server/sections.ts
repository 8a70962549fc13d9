// Turns observations into the profile's `operations`. What the contract already says is left out.
import { isDeepStrictEqual } from "node:util";
import {
  type Field,
  listsCredentials,
  type Model,
  type OperationProfile,
  operationById,
  ownValue,
  type Paging,
  type Profile,
  typesOf,
} from "@threat-intel/model";
import { isContractPaging } from "../envelope/page.ts";
import { inferenceContext } from "../fields/context.ts";
import { describeRecords } from "../fields/describe.ts";
import type { Fields } from "../fields/infer.ts";
import type { Gap } from "../gap.ts";
import type { Observation } from "./observation.ts";

/** Of a stated paging object, only how to ask for a page is the profile's to say. */
function openPart(paging: Paging, { operation }: Observation): Paging | undefined {
  if (operation.stated.response !== "layout") return paging;
  const { style, parameter, firstPage, unproven } = paging;
  return style === "none" ? undefined : { style, parameter, firstPage, unproven };
}

function isAssumed(path: string, field: Field, known: Record<string, Field>): boolean {
  const old = ownValue(known, path);
  const holdsKnownField = Object.keys(known).some((other) => other.startsWith(`${path}.`));
  return (
    holdsKnownField || (old !== undefined && !old.isStated && isDeepStrictEqual(typesOf(old), typesOf(field)))
  );
}

/** Undefined if the fields add nothing to the known ones. Of a stated field, only that it is volatile is news. */
function newsAmong(fields: Fields, known: Record<string, Field>): Fields | undefined {
  const news = Object.entries(fields).flatMap(([path, field]): [string, Field][] => {
    if (!ownValue(known, path)?.isStated) return [[path, field]];
    return field.volatile ? [[path, { volatile: true }]] : [];
  });
  return news.every(([path, field]) => isAssumed(path, field, known)) ? undefined : Object.fromEntries(news);
}

/** A finding that agrees with the contract is kept only to be compared with what the file says. */
function sectionOf(
  observation: Observation,
  fields: Fields | undefined,
  known: OperationProfile,
): OperationProfile {
  const { operation, recordPath, dates } = observation;
  const paging = observation.paging && openPart(observation.paging, observation);
  const isAsAssumed = paging && isContractPaging({ ...paging, unproven: undefined }, operation);
  const hasUsualDates = isDeepStrictEqual(dates, operation.dateParameters);
  return {
    recordPath:
      recordPath !== operation.dialect.recordPath || known.recordPath !== undefined ? recordPath : undefined,
    paging: !isAsAssumed || known.paging ? paging : undefined,
    dates: !hasUsualDates || known.dates ? dates : undefined,
    fields,
  };
}

function emptyListGaps({ operation, recordPath, records }: Observation): Gap[] {
  const hasUnknownFields = operation.category !== undefined && operation.stated.response !== "layout";
  if (!hasUnknownFields || recordPath === undefined || records.length > 0) return [];
  const problem = "It has no records, so its fields and date parameters are unknown.";
  return [
    { place: ["operations", operation.id, "fields"], problem, remedy: "Learn again when it has some." },
  ];
}

/** `model` already follows the profile's `entries`, so that an entry's renamed parts are no news. */
export function describeOperations(
  model: Model,
  observations: Observation[],
  apiKey: string,
  known?: Profile,
) {
  const context = inferenceContext(observations, apiKey);
  const operations: Record<string, OperationProfile> = {};
  const gaps: Gap[] = [];
  for (const observation of observations) {
    const { operation } = observation;
    const { id } = operation;
    const described = describeRecords(observation, context);
    // With an empty `fields`, all unexplained text of the first credentials to come is treated as a secret.
    const isUnseenLeak = listsCredentials(operation) && context.credentials.length === 0;
    const fields = isUnseenLeak ? {} : newsAmong(described.fields, operationById(model, id).dialect.fields);
    operations[id] = sectionOf(observation, fields, known?.operations?.[id] ?? {});
    gaps.push(...observation.gaps, ...emptyListGaps(observation), ...described.gaps);
  }
  return { operations, gaps };
}
