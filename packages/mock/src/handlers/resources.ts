// The single resources of the intelligence modules: details and statistics.
import { type JsonObject, type Operation, operationById, valueAt } from "@threat-intel/model";
import { scopeOf } from "../account/scope.ts";
import { type Call, exampleOf } from "../dialect/call.ts";
import { withEdits } from "../dialect/edited-fields.ts";
import { serverResource } from "../dialect/response.ts";
import { HttpError } from "../http/message.ts";
import { cveDetail } from "../records/exposure.ts";
import { credentials, documents } from "../records/leaks.ts";
import { ransomGroupDetail, ransomGroups, ransomVictims } from "../records/ransomware.ts";
import { scenarioRecords } from "../records/scenario-records.ts";
import { victimProfile } from "../records/victim-profile.ts";
import { type Handlers, handlerOf } from "./handler.ts";

export const RESOURCE_HANDLERS: Handlers<JsonObject | undefined> = {
  getDataleaksStats({ account, parameters }) {
    const domain = scopeOf(parameters.domain);
    return {
      domain,
      credentials: credentials(account, domain).length,
      documents: documents(account, domain).length,
    };
  },
  getVictimProfile: ({ account, parameters }) => victimProfile(account, String(parameters.id)),
  getCve: ({ account, parameters }) => cveDetail(account, String(parameters.id)),
  getRansomStats: ({ account }) => ({
    groups: ransomGroups(account).length,
    victims: ransomVictims(account).length,
  }),
  getRansomGroup: ({ account, parameters }) => ransomGroupDetail(account, String(parameters.id)),
};

/** The record's id field, or else the field that is named like the `id` parameter or like its source. */
function idOf(record: JsonObject, { dialect, parameters }: Operation): unknown {
  const { name, valueFrom } = parameters.find((parameter) => parameter.name === "id") ?? {};
  const values = [...dialect.recordId, name, valueFrom?.field].map(
    (field) => field && valueAt(record, field),
  );
  return values.find((value) => value !== undefined && value !== null);
}

function scenarioResource(call: Call): JsonObject | undefined {
  const { account, operation, parameters } = call;
  return scenarioRecords(account, operation, call.scope)?.find(
    (record) => parameters.id === undefined || String(idOf(record, operation)) === String(parameters.id),
  );
}

/** The lists whose records a detail repeats. */
const LISTS_OF_DETAILS: Record<string, string> = { getCve: "listCves", getRansomGroup: "listRansomGroups" };

/** A detail follows the edits of its list, except in the fields that it has always had itself. */
function asListed({ account, operation }: Call, detail: JsonObject): JsonObject {
  const listId = LISTS_OF_DETAILS[operation.id];
  if (!listId) return detail;
  const { properties = {} } = operation.success.record;
  const own = Object.entries(detail).filter(([name]) => properties[name] && !properties[name]["x-edited"]);
  const listed = withEdits({ account, operation: operationById(account.model, listId) }, detail);
  return { ...listed, ...Object.fromEntries(own) };
}

function generatedResource(call: Call): JsonObject {
  const handler = handlerOf(RESOURCE_HANDLERS, call.operation);
  const resource = handler ? handler(call) : (exampleOf(call.operation) as { data: JsonObject }).data;
  if (resource === undefined) throw new HttpError(404, "No record has this id");
  return serverResource(call, asListed(call, resource));
}

export const resourceFor = (call: Call): JsonObject => scenarioResource(call) ?? generatedResource(call);

/** What lies under a record, as `/groups/{id}/notes` would, is 404 when that record is. */
export function checkParentExists(call: Call): void {
  const { path } = call.operation;
  if (!path.includes("}/")) return;
  const parent = call.account.model.operations.find(
    (operation) => handlerOf(RESOURCE_HANDLERS, operation) && path.startsWith(`${operation.path}/`),
  );
  if (parent) resourceFor({ ...call, operation: parent });
}
