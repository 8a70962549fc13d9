// The paged lists of the intelligence modules.
import type { JsonObject } from "@threat-intel/model";
import type { Account } from "../account/account.ts";
import { scopeOf } from "../account/scope.ts";
import { type Call, exampleOf } from "../dialect/call.ts";
import { withEdits } from "../dialect/edited-fields.ts";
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

function domainWithId({ watchlists }: Account, parameter: string, id: unknown): string {
  const { items, kind } = watchlists.of("domain");
  const entry = items.get(id);
  if (!entry) throw new HttpError(404, `Request query parameter ${parameter} is the id of no domain entry`);
  return scopeOf(entry[kind.valueField]);
}

/** Under a profile, a list of the whole account may be asked for one domain at a time. */
function domainAskedFor(
  { account, parameters }: Pick<Call, "account" | "parameters">,
  id: string,
): string | undefined {
  const { input } = account.model.datasets.find(({ operationId }) => operationId === id) ?? {};
  return input && domainWithId(account, input.parameter, parameters[input.parameter]);
}

export const LIST_HANDLERS: Handlers<RecordList> = {
  listCredentials: ({ account, parameters }) => credentials(account, scopeOf(parameters.domain)),
  listCredentialsByEmail: ({ account, parameters }) => credentialsByEmail(account, scopeOf(parameters.email)),
  listDocuments: ({ account, parameters }) => documents(account, scopeOf(parameters.domain)),
  listPaymentCards: ({ account, parameters }) => paymentCards(account, scopeOf(parameters.bin)),
  listCves: (call) => cves(call.account, domainAskedFor(call, "listCves")),
  listSubdomains: (call) => subdomains(call.account, domainAskedFor(call, "listSubdomains")),
  listHosts({ account, parameters: { domainId } }) {
    domainWithId(account, "domainId", domainId);
    return hosts(account, domainId);
  },
  listPorts: (call) => ports(call.account, domainAskedFor(call, "listPorts")),
  listVulnerabilities: (call) => vulnerabilities(call.account, domainAskedFor(call, "listVulnerabilities")),
  listRansomGroups: ({ account }) => ransomGroups(account),
  listRansomVictims: ({ account }) => ransomVictims(account),
  listRansomVictimsByCountry: ({ account }) => ransomVictimsByCountry(account),
};

function wholeList(call: Call): RecordList {
  const { account, operation } = call;
  const handler = handlerOf(LIST_HANDLERS, operation);
  if (handler) return handler(call);
  const example = exampleOf(operation) as { data: JsonObject[] };
  return (
    scenarioRecords(account, operation, call.scope) ?? example.data.map((record) => withEdits(call, record))
  );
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
