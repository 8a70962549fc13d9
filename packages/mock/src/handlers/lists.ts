// The paged lists of the intelligence modules.
import type { JsonObject } from "@threat-intel/model";
import { scopeOf } from "../account/scope.ts";
import { type Call, exampleOf } from "../dialect/call.ts";
import { withDatesOfOriginals } from "../dialect/near-copies.ts";
import { serverRecord } from "../dialect/response.ts";
import { HttpError } from "../http/message.ts";
import { type DateWindow, recordsInWindow, slotsInWindow } from "../records/date-window.ts";
import { cves, hosts, ports, subdomains, vulnerabilities } from "../records/exposure.ts";
import type { RecordList } from "../records/generated-list.ts";
import { credentials, credentialsByEmail, documents, paymentCards } from "../records/leaks.ts";
import { groupByOwner, type List, map } from "../records/list.ts";
import { ransomGroups, ransomVictims, ransomVictimsByCountry } from "../records/ransomware.ts";
import { scenarioRecords } from "../records/scenario-records.ts";
import { COUNTRIES } from "../records/words.ts";
import { type Handlers, handlerOf } from "./handler.ts";

export const LIST_HANDLERS: Handlers<RecordList> = {
  listCredentials: ({ account, parameters }) => credentials(account, scopeOf(parameters.domain)),
  listCredentialsByEmail: ({ account, parameters }) => credentialsByEmail(account, scopeOf(parameters.email)),
  listDocuments: ({ account, parameters }) => documents(account, scopeOf(parameters.domain)),
  listPaymentCards: ({ account, parameters }) => paymentCards(account, scopeOf(parameters.bin)),
  listCves: ({ account }) => cves(account),
  listSubdomains: ({ account }) => subdomains(account),
  listHosts({ account, parameters: { domainId } }) {
    if (!account.watchlists.of("domain").items.has(domainId))
      throw new HttpError(404, "Request query parameter domainId is the id of no domain entry");
    return hosts(account, domainId);
  },
  listPorts: ({ account }) => ports(account),
  listVulnerabilities: ({ account }) => vulnerabilities(account),
  listRansomGroups: ({ account }) => ransomGroups(account),
  listRansomVictims: ({ account }) => ransomVictims(account),
  listRansomVictimsByCountry: ({ account }) => ransomVictimsByCountry(account),
};

function wholeList(call: Call): RecordList {
  const { account, operation } = call;
  const handler = handlerOf(LIST_HANDLERS, operation);
  if (handler) return handler(call);
  const example = exampleOf(operation) as { data: JsonObject[] };
  return scenarioRecords(account, operation, call.scope) ?? example.data;
}

function windowOf({ operation: { dateParameters }, parameters }: Call): DateWindow {
  if (!dateParameters) return {};
  return { from: parameters[dateParameters.from]?.toString(), to: parameters[dateParameters.to]?.toString() };
}

/** Every record that the call asks for, on any page. */
export function listedRecords(call: Call): List<JsonObject> {
  const list = wholeList(call);
  if (Array.isArray(list)) return recordsInWindow(list, call.operation, windowOf(call));
  const slots = slotsInWindow(withDatesOfOriginals(call.operation, list.slots), windowOf(call));
  // The window needs the victims in order of date, so they are put in order of country only now.
  const isByCountry = call.operation.id === "listRansomVictimsByCountry";
  return map(isByCountry ? groupByOwner(slots, COUNTRIES.length) : slots, (slot) => serverRecord(call, slot));
}
