// What the toolkit knows about the API, as plain data.
import type { FieldProfile, OperationProfile, Paging, Profile, Scalar } from "./profile-format.ts";
import type { Schema } from "./schema.ts";

export interface Model extends Outline {
  operations: Operation[];
  entryKinds: EntryKind[];
  datasets: Dataset[];
  /** The body of every error response. */
  errorSchema: Schema;
}

/** The part of a model that a profile acts on. It has no schemas or prose, so the client can carry it. */
export interface Outline {
  operations: OperationOutline[];
  entryKinds: EntryKindOutline[];
  /** The profile that was applied, if any. */
  profile?: Profile;
}

export type Envelope = "page" | "single" | "plain" | "delete";
export type WatchlistAction = "list" | "create" | "update" | "delete" | "stats";
export type Category = "leak" | "exposure" | "ransomware";

export interface OperationOutline {
  id: string;
  /** In capitals. */
  method: string;
  path: string;
  /** Such as `exposure.cves`. */
  clientMethod: string;
  envelope: Envelope;
  /** It returns many records: a page, or a plain array. */
  isList: boolean;
  /** It changes nothing, so it is safe to repeat. */
  isRead: boolean;
  needsKey: boolean;
  /** `kind` is `group` or a kind of entry. */
  watchlist?: { kind: string; action: WatchlistAction };
  /** The contract's names for the ends of a date window, if it takes one. */
  dateParameters?: { from: string; to: string };
  stated: StatedFacts;
  dialect: Dialect;
  /** What the profile says of this operation. `dialect` already reflects it. */
  profile?: OperationProfile;
}

/** What the specification itself says of an operation. No profile can change these. */
export interface StatedFacts {
  /** Of the success body: where its records are, only that it is an object, or nothing. */
  response: "layout" | "object" | "nothing";
  requestBody: boolean;
  pageParameter: boolean;
}

/** How a server speaks on one operation: as the contract has it, or as a profile corrects it. */
export interface Dialect {
  /** Where the records, or the single resource, are in the body. Empty for the body itself. */
  recordPath: string;
  /** Present if the envelope is `page`. */
  paging?: Paging;
  ignoresDates: boolean;
  /** The server's name for a query parameter, by the contract's name. Only those that differ. */
  queryNames: Record<string, string>;
  /** The server's path for a field of the request body, by the contract's name. Only those that differ. */
  bodyNames: Record<string, string>;
  /** Further fields that the request body needs, by path. */
  bodyConstants: Record<string, Scalar>;
  /** The server's path for a field of a watchlist entry, by the contract's name. Only those that differ. */
  recordNames: Record<string, string>;
  /** The fields of one record as the server sends it, by path. */
  fields: Record<string, Field>;
  /** The paths of the fields that together identify a record. Empty if they are not known. */
  recordId: string[];
}

export interface Field extends FieldProfile {
  /** The specification gives this field's name and type. */
  isStated?: boolean;
}

export interface Operation extends OperationOutline {
  summary: string;
  description: string;
  tag: string;
  /** What its records are. Absent for watchlists and health. */
  category?: Category;
  /** Path parameters first, in the order of the path. */
  parameters: Parameter[];
  requestBody?: RequestBody;
  /** By status, or `default`. */
  responses: Record<string, Response>;
  success: Success;
}

export interface Parameter {
  name: string;
  /** Its name among the contract's parameters, such as `VictimId`. */
  componentName?: string;
  in: "path" | "query" | "header" | "cookie";
  required: boolean;
  description: string;
  schema: Schema;
  example?: unknown;
  style?: string;
  explode?: boolean;
  /** Why it is taken to exist. Absent if the specification states it. */
  assumption?: string;
  /** The value that a profile says to send. */
  constant?: string;
  /** The kind of entry that must watch the value. */
  scope?: string;
  /** Where a usable value comes from: a field of a record that another operation lists. */
  valueFrom?: { operationId: string; field: string; prefix: string };
}

/** What a request body and a response have in common. */
export interface Message {
  schema: Schema;
  examples: unknown[];
  /** Why a request body's fields, or a response's status, are assumed. Absent if they are stated. */
  assumption?: string;
}

export interface RequestBody extends Message {
  required: boolean;
}

export interface Response extends Message {
  description: string;
  headers: Record<string, { assumption?: string }>;
}

/** The successful response as the contract has it. A profile changes `dialect`, and never this. */
export interface Success {
  status: number;
  /** The specification states the status. Otherwise any 2xx will do. */
  isStatusExact: boolean;
  schema: Schema;
  /** `schema` without its assumed parts. */
  statedSchema: Schema;
  /** One record of a list, or the single resource. */
  record: Schema;
  statedRecord: Schema;
  /** The record's name among the contract's schemas, such as `Credential`. */
  recordName?: string;
}

export interface EntryKindOutline {
  /** Such as `domain` or `ransom`. */
  name: string;
  /** The contract's names for an entry's value, id and group. */
  valueField: string;
  idField: string;
  groupField: string;
}

export interface EntryKind extends EntryKindOutline {
  /** Its key in the watchlist statistics. */
  statistic: string;
  quotaCode?: string;
  /** The operation that lists the values that the service knows, which may be the only ones that it takes. */
  knownValuesFrom?: string;
  /** Its names in the contract, the statistics, the paths and the client. */
  spellings: string[];
}

/** A paged list that the export offers. */
export interface Dataset {
  name: string;
  operationId: string;
  /** Absent if one list covers the whole account. Otherwise there is a list for each entry of a kind. */
  input?: { parameter: string; kind: string; entryField: "value" | "id" };
}
