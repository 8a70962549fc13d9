import type { z } from "zod";
import { bin, hostName, ipAddress, text } from "./fields.ts";

export interface EntryKind {
  path: string;
  /** The name of the value in a body. */
  field: string;
  /** Its name in the statistics and in a quota's error code. */
  plural: string;
  schema: z.ZodType<string>;
  hasQuota?: boolean;
}

export const ENTRY_KINDS: EntryKind[] = [
  { path: "assets", field: "asset", plural: "assets", schema: ipAddress },
  { path: "domain", field: "domain", plural: "domains", schema: hostName, hasQuota: true },
  { path: "bin", field: "bin", plural: "bins", schema: bin, hasQuota: true },
  { path: "executive", field: "executive", plural: "executives", schema: text },
  { path: "keyword", field: "keyword", plural: "keywords", schema: text, hasQuota: true },
  { path: "ransom", field: "group", plural: "ransomes", schema: text },
];
