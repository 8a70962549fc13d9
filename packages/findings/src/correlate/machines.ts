// The machines that a record names.
import type { JsonObject } from "@threat-intel/model";
import { bareHost, isAddress } from "../reading/host-name.ts";
import type { RoleReader } from "../reading/roles.ts";
import type { Need } from "./source.ts";

export interface Machine {
  /** Its bare name, or its address if it has no name. */
  host: string;
  addresses: string[];
}

export const NAMES_A_HOST: Need = ["host", "ip", "url"];

/** By the first role that names any, so that a host given by name and by address is one machine. */
function machinesAmong([names = [], addresses = [], inUrls = []]: string[][]): Machine[] {
  const hosts = [names, addresses, inUrls].find(({ length }) => length > 0) ?? [];
  return hosts.map((host) => ({ host, addresses: names.length === 1 ? addresses.filter(isAddress) : [] }));
}

/** Each object in the record is read by itself: of a CVE's assets, one may have a name, and the next only an address. */
export function machinesIn(record: unknown, roles: RoleReader): Machine[] {
  const byOwner = new Map<JsonObject, string[][]>();
  for (const [index, role] of NAMES_A_HOST.entries()) {
    for (const { owner, value } of roles.fields(record, role)) {
      const host = bareHost(value);
      const byRole = byOwner.get(owner) ?? NAMES_A_HOST.map((): string[] => []);
      if (host) byRole[index]?.push(host);
      byOwner.set(owner, byRole);
    }
  }
  return [...byOwner.values()].flatMap(machinesAmong);
}
