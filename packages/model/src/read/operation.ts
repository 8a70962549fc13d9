import { mapValues } from "../json.ts";
import type { Operation } from "../model.ts";
import { flatten } from "../schema.ts";
import { PAGE_NUMBERS, readDialect, statedResponse } from "./dialect.ts";
import type { RawDocument, RawRoute } from "./document.ts";
import { readParameters, readRequestBody, readResponse, readSuccess } from "./messages.ts";

function readDateParameters({ parameters }: RawRoute): Operation["dateParameters"] {
  const nameOf = (end: string): string | undefined =>
    parameters.find((parameter) => parameter["x-date-window"] === end)?.name;
  const [from, to] = [nameOf("from"), nameOf("to")];
  return from && to ? { from, to } : undefined;
}

export function readOperation(route: RawRoute, document: RawDocument): Operation {
  const [tag] = route.tags;
  const envelope = route["x-envelope"];
  const parameters = readParameters(route);
  const requestBody = route.requestBody && readRequestBody(route.requestBody);
  const success = readSuccess(route);
  return {
    id: route.operationId,
    method: route.method,
    path: route.path,
    clientMethod: route["x-client-method"],
    summary: route.summary ?? "",
    description: route.description ?? "",
    tag,
    category: document.tags.find(({ name }) => name === tag)?.["x-category"],
    envelope,
    isList: envelope === "page" || flatten(success.schema).type === "array",
    isRead: route.method === "GET" || route["x-read-only"] === true,
    needsKey: route.security?.length !== 0,
    watchlist: route["x-watchlist"],
    parameters,
    dateParameters: readDateParameters(route),
    requestBody,
    responses: mapValues(route.responses, readResponse),
    success,
    stated: {
      response: statedResponse(success),
      requestBody: requestBody !== undefined && !requestBody.assumption,
      pageParameter: parameters.some(
        ({ name, assumption }) => name === PAGE_NUMBERS.parameter && !assumption,
      ),
    },
    dialect: readDialect(envelope, success),
  };
}
