// What a record says, as plain data. Titles, severities, formats, identity and correlation read nothing else.
import type { Role } from "@threat-intel/model";

export interface Login {
  /** As the server spells it, and an email address if there is one. Absent if no account stands beside the password. */
  account?: string | undefined;
  /** The account's other name, if it has one that is no address. */
  userName?: string | undefined;
  /** Where it logs in. `site` is the bare host, without `www.`. */
  url?: string | undefined;
  site?: string | undefined;
  /** Its fingerprint. It is the text itself only in a folder that keeps that field. */
  password?: string | undefined;
  /** The server hid part of the password, so an equal fingerprint proves nothing. */
  isMasked: boolean;
  /** The fingerprints of the password's hashes. */
  hashes: string[];
}

export interface Port {
  number: number;
  protocol?: string | undefined;
  isOpen: boolean;
}

export interface Machine {
  /** Bare names in lower case, the main one first. */
  names: string[];
  addresses: string[];
  /** Names outside the watched domains that are listed for its address, such as a provider's reverse DNS. */
  aliases: string[];
  /** The id of a record of the dataset `hosts`, where that stands in for a name. */
  hostId?: string | undefined;
  ports: Port[];
}

export interface Victim {
  names: string[];
  /** The hosts that a field gives as its site. */
  sites: string[];
}

export interface RecordFacts {
  /** The service's id for the record, if one field holds it. */
  id?: string | undefined;
  /** Those of an account at a watched domain come first. */
  logins: Login[];
  /** The names and ids of the one infected device. */
  device: string[];
  malware?: string | undefined;
  /** Where a leak was found. */
  sources: string[];
  machines: Machine[];
  /** It lists a machine's ports, and is not the record of one port. */
  listsPorts: boolean;
  /** It is exposure that says that it is closed, or whose ports all do. */
  isClosed: boolean;
  victim?: Victim | undefined;
  /** A ransomware group's name, and then its aliases. */
  group: string[];
  /** A page of the record's own: a login's, a machine's or a post's. */
  url?: string | undefined;
  fileName?: string | undefined;
  /** As the server gives them, the likeliest first. A severity that the profile maps is mapped. */
  severities: string[];
  countries: string[];
  dates: string[];
  /** The roles of fields that are there but hold nothing, which is not the same as missing. */
  blankRoles: Role[];
}

/** What to call a machine. */
export const hostOf = ({ names, addresses }: Machine): string | undefined => names[0] ?? addresses[0];
