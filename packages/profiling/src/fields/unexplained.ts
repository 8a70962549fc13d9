// A leaked credential may hold its password under any name, so its text is secret unless something explains it.

import type { FieldProfile } from "@threat-intel/model";
import { typesOf } from "@threat-intel/model";
import { isNamedLikeId } from "../names/ids.ts";

/** Whether a field of a credential may hold text, and has neither a role nor the name of an id. */
export function isUnexplainedText(path: string, fields: Record<string, FieldProfile>): boolean {
  const field = fields[path] ?? {};
  if (field.role || isNamedLikeId(path)) return false;
  const types = typesOf(field);
  if (types.includes("string")) return true;
  const mayHideText = types.length === 0 || types.includes("object") || types.includes("array");
  const isInside = (other: string): boolean => other.startsWith(`${path}.`) || other.startsWith(`${path}[]`);
  return mayHideText && !Object.keys(fields).some(isInside);
}
