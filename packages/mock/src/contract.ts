import table from "./generated/contract.json" with { type: "json" };

export type Fields = Record<string, unknown>;

export interface Parameter {
  name: string;
  in: "path" | "query" | "header" | "cookie";
  required?: boolean;
  style?: string;
  explode?: boolean;
  schema: Fields;
  /** The kind of entry that must watch the value. */
  scope?: string;
}

export interface Operation {
  id: string;
  method: string;
  path: string;
  needsKey: boolean;
  envelope: "page" | "single" | "plain" | "delete";
  watchlist?: { kind: string; action: "list" | "create" | "update" | "delete" | "stats" };
  parameters: Parameter[];
  body?: { required?: boolean; schema: Fields };
  /** The status of success. */
  status: number;
  /** The contract's example body for each status. */
  examples: Record<string, unknown>;
}

export interface EntryKind {
  kind: string;
  valueField: string;
  statistic: string;
  quotaCode?: string;
  /** Its names in the contract, the paths, the statistics and the client. */
  spellings: string[];
}

export const operations = table.operations as Operation[];
export const entryKinds: EntryKind[] = table.entryKinds;
