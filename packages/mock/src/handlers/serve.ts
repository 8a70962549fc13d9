// What the service does with a request, once its key has chosen the account.
import { isObject, type Operation } from "@threat-intel/model";
import type { Account } from "../account/account.ts";
import { type Call, exampleOf } from "../dialect/call.ts";
import { withEnvelopeEdits } from "../dialect/edited-fields.ts";
import { pageResponse } from "../dialect/page.ts";
import { atRecordPath, serverResource } from "../dialect/response.ts";
import { jsonResponse, type MockRequest, type MockResponse } from "../http/message.ts";
import { readBody } from "../requests/body.ts";
import { readParameters } from "../requests/parameters.ts";
import { listedRecords } from "./lists.ts";
import { checkParentExists, resourceFor } from "./resources.ts";
import { checkedScope } from "./scope.ts";
import { WATCHLIST_HANDLERS } from "./watchlists.ts";

function contentFor(call: Call): unknown {
  const { watchlist, envelope } = call.operation;
  if (watchlist)
    return WATCHLIST_HANDLERS[watchlist.action](call, call.account.watchlists.of(watchlist.kind));
  if (envelope === "single") return resourceFor(call);
  const example = exampleOf(call.operation);
  return isObject(example) ? serverResource(call, example) : example;
}

/** Throws an `HttpError` if the request is refused. */
export function serve(account: Account, operation: Operation, request: MockRequest): MockResponse {
  account.requestCount++;
  const parameters = readParameters(operation, request);
  const body = readBody(operation, request);
  const scope = checkedScope(account, operation, parameters);
  const call: Call = { account, operation, request, parameters, body, scope };
  checkParentExists(call);
  const { paging } = operation.dialect;
  if (paging) return pageResponse(call, paging, listedRecords(call));
  return jsonResponse(
    operation.success.status,
    withEnvelopeEdits(call, atRecordPath(operation, contentFor(call))),
  );
}
