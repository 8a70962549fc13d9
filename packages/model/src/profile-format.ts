// The profile's file format. The published JSON Schema is generated from these types and their comments.
import type { JsonType } from "./json.ts";

/** How one server fills the gaps in the specification. It holds names and types, never an account's data. */
export interface Profile {
  $schema?: string;
  /** 2 if it uses `severities`, or the roles `device`, `malware`, `source` or `state`. */
  version: 1 | 2;
  /** Free text, for people. */
  note?: string;
  /** By kind of entry, such as `asset` or `domain`. */
  entries?: Record<string, EntryProfile>;
  /** The request body that renames a group. */
  groupUpdate?: {
    /** The server's name for the group's name. */
    name?: string;
    /** Further fields that the body needs, always with these values. */
    constants?: Record<string, Scalar>;
  };
  /** By operation id, such as `listCredentials`. */
  operations?: Record<string, OperationProfile>;
}

export type Scalar = string | number | boolean | null;

/** The server's names for the parts of a watchlist entry. A name that is left out is the contract's. */
export interface EntryProfile {
  note?: string;
  /** In the request body of a create. */
  create?: EntryBody;
  /** In the request body of an update. By default, as in a create. */
  update?: EntryBody;
  /** In an entry that the server returns. */
  listed?: { value?: string; id?: string; group?: string };
}

export interface EntryBody {
  value?: string;
  group?: string;
  /** Further fields that the body needs, always with these values. */
  constants?: Record<string, Scalar>;
}

export interface OperationProfile {
  note?: string;
  /** Where the records, or the single resource, are: such as `results` or `data.items`. "" is the body itself. */
  recordPath?: string;
  paging?: Paging;
  /** The names of the date parameters, or `ignored` if the list has no date window. */
  dates?: { from: string; to: string } | "ignored";
  /** Further query parameters that the list requires, by name. It needs version 2. */
  parameters?: Record<string, ParameterValue>;
  /** A record's fields by path, such as `email`, `source.name` or `tags[]`. */
  fields?: Record<string, FieldProfile>;
}

/** A constant, or the id of each watched domain in turn. */
export type ParameterValue = string | number | boolean | { idOf: "domain" };

/**
 * How a list is paged. A place is a path in the body, or `header:` and the name of a response header.
 * The first of these that is given shows the end: `hasMore`, `isLast`, `next`, `totalPages`, `totalRecords`,
 * and otherwise `pastEnd`.
 */
export interface Paging {
  /** `none`: the first response has every record. */
  style: "page" | "offset" | "cursor" | "link" | "none";
  /** The query parameter that takes the page number, the offset or the cursor. */
  parameter?: string;
  /** The number of the first page. By default 1. */
  firstPage?: 0 | 1;
  /** The place of the next page's number, offset, cursor or URL. On the last page it is null, empty or absent. */
  next?: string;
  /** Instead of `next`: the field of a page's last record that is the cursor for the next page. */
  cursorField?: string;
  /** The place of a value that is true, or any text, only while more pages follow. */
  hasMore?: string;
  /** The place of a value that is true on the last page. */
  isLast?: string;
  /** The place of the number of pages. */
  totalPages?: string;
  /** The place of the number of records in the whole list. */
  totalRecords?: string;
  /** The place of this page's number. */
  currentPage?: string;
  /** The place of the most records that a page holds. */
  pageSize?: string;
  /**
   * What a request past the end gets: no records (the default), a 4xx status, or a page that came before.
   * Beside `next`, `empty` says that an empty page ends the list even if it has a cursor.
   */
  pastEnd?: "empty" | "refused" | "repeats";
  /** `--learn` could not follow this to a second page and an end. It replaces it when it can. */
  unproven?: boolean;
}

export interface FieldProfile {
  /** Its JSON type, or several. */
  type?: JsonType | JsonType[];
  /** Some records lack it. */
  optional?: boolean;
  role?: Role;
  /** It identifies a record, together with any other field that is marked so. */
  identifies?: boolean;
  /** It changes at every read, so a new value is no change to the record. */
  volatile?: boolean;
  /** For the role `severity`: what each of the server's own values stands for, such as `{ "5": "critical" }`. */
  severities?: Record<string, "critical" | "high" | "medium" | "low" | "info">;
  note?: string;
}

/**
 * What a field holds. `secret` is any secret but a password. `source` is where a leak was found, and `url` the site
 * that a login is for. `state` says whether exposure is open. `none` says that it has no role and is no secret.
 */
export type Role =
  | "account"
  | "password"
  | "secret"
  | "url"
  | "host"
  | "ip"
  | "port"
  | "protocol"
  | "fileName"
  | "victim"
  | "victimSite"
  | "ransomwareGroup"
  | "country"
  | "date"
  | "severity"
  | "device"
  | "malware"
  | "source"
  | "state"
  | "none";
