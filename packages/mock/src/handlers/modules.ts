// The intelligence modules, and any operation that has no handler of its own.
import type { operations } from "@threat-intel/types";
import { operations as allOperations, type Fields } from "../contract.ts";
import { Refusal } from "../exchange.ts";
import {
  credentials,
  credentialsByEmail,
  documents,
  paymentCards,
  victimProfile,
} from "../records/dataleaks.ts";
import { cveDetail, cves, hosts, ports, subdomains, vulnerabilities } from "../records/exposure.ts";
import { find, type List, pageOf, within } from "../records/list.ts";
import { isAtDomain, isUnderBin, ownRecords } from "../records/own.ts";
import { byCountry, ransomGroups, ransomVictims } from "../records/ransomware.ts";
import { domainOf, scopeOf } from "../watchlists.ts";
import type { Call } from "./call.ts";

type Handlers<Result> = Partial<Record<keyof operations, (call: Call) => Result>>;

const inWindow = ({ parameters: { fromDate, toDate } }: Call, list: List): List =>
  within(list, fromDate?.toString(), toDate?.toString());

export const lists: Handlers<List> = {
  listCredentials: ({ account, parameters }) => credentials(account, scopeOf(parameters.domain)),
  listCredentialsByEmail: ({ account, parameters }) => credentialsByEmail(account, scopeOf(parameters.email)),
  listDocuments: ({ account, parameters }) => documents(account, scopeOf(parameters.domain)),
  listPaymentCards: ({ account, parameters }) => paymentCards(account, scopeOf(parameters.bin)),
  listCves: ({ account }) => cves(account),
  listSubdomains: ({ account }) => subdomains(account),
  listHosts({ account, parameters }) {
    const entry = account.watchlists.of("domain").items.get(parameters.domainId);
    if (!entry) throw new Refusal(404, "Request query parameter domainId is the id of no domain entry");
    return hosts(account, entry);
  },
  listPorts: ({ account }) => ports(account),
  listVulnerabilities: ({ account }) => vulnerabilities(account),
  listRansomGroups: ({ account }) => ransomGroups(account),
  listRansomVictims: ({ account }) => ransomVictims(account),
  listRansomVictimsByCountry: ({ account }) =>
    account.own.listRansomVictimsByCountry ?? ransomVictims(account),
};

export const singles: Handlers<Fields | undefined> = {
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
  getRansomGroup: ({ account, parameters: { id } }) =>
    find(ransomGroups(account), "id", String(id), Number(id) - 1),
};

/** The scenario's own records for a call: those in the scope that it asks for, or else in any that is watched. */
function ownFor({ account, operation, parameters }: Call): Fields[] | undefined {
  // Ransomware activity has no scope: a victim's domain is somebody else's.
  if (operation.path.startsWith("/api/v1/ransom/")) return account.own[operation.id];
  const isAskedFor = (record: Fields): boolean =>
    operation.parameters.every(({ name, scope }) => {
      const value = parameters[name];
      if (value === undefined) return true;
      if (scope === "bin") return isUnderBin(record, String(value));
      return scope !== "domain" || isAtDomain(record, domainOf(value));
    });
  return ownRecords(account, operation.id)?.filter(isAskedFor);
}

function listFor(call: Call, example: Fields[]): List {
  const id = call.operation.id as keyof operations;
  const list = inWindow(call, lists[id]?.(call) ?? ownFor(call) ?? example);
  // The window needs the victims in order of date, so it comes before the order of country.
  return id === "listRansomVictimsByCountry" && !call.account.own[id] ? byCountry(list) : list;
}

function singleFor(call: Call, example: unknown): unknown {
  const { id } = call.parameters;
  const own = ownFor(call)?.find(
    (record) => id === undefined || String(record.cve_id ?? record.id ?? record.userid) === String(id),
  );
  const handler = singles[call.operation.id as keyof operations];
  const record = own ?? (handler ? handler(call) : example);
  if (record === undefined) throw new Refusal(404, "No record has this id");
  return record;
}

/** What lies under a record, as `/groups/{id}/notes` would, is 404 when that record is. */
function checkParent(call: Call): void {
  if (!call.operation.path.includes("}/")) return;
  const parent = allOperations.find(
    ({ id, path }) => id in singles && call.operation.path.startsWith(`${path}/`),
  );
  if (parent) singleFor({ ...call, operation: parent }, undefined);
}

export function handleModule(call: Call): unknown {
  checkParent(call);
  const { operation, parameters, account } = call;
  const example = operation.examples[operation.status] as { data: Fields[]; paging: Fields };
  if (operation.envelope === "single") return { data: singleFor(call, example.data) };
  if (operation.envelope !== "page") return example;
  const page = Number(parameters.page ?? 1);
  if (page < 1) throw new Refusal(400, "Request query parameter page must be 1 or more");
  return pageOf(listFor(call, example.data), page, account.pageSize, "totalPages" in example.paging);
}
