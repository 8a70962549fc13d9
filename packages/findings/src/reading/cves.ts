// The CVEs that a record is about.
import { isObject } from "@threat-intel/model";

const CVE_ID = /\bCVE[-_ ]?(\d{4})[-_ ](\d{4,19})\b/gi;
/** A description or a reference may name another CVE, as in "this is not CVE-…". */
const NAMING_FIELD = /cve|vuln|template|name|title|tags|^id$/i;

export const cvesInText = (text: string): string[] =>
  [...text.matchAll(CVE_ID)].map(([, year, number]) => `CVE-${year}-${number}`);

function cvesWithin(value: unknown, field: string): string[] {
  if (typeof value === "string")
    return NAMING_FIELD.test(field) && !/desc/i.test(field) ? cvesInText(value) : [];
  if (Array.isArray(value)) return value.flatMap((item) => cvesWithin(item, field));
  return isObject(value) ? Object.entries(value).flatMap(([name, member]) => cvesWithin(member, name)) : [];
}

/** A record whose id is a CVE is about that one alone. */
export function cvesIn(record: unknown, id: string | undefined): string[] {
  const own = cvesInText(id ?? "");
  return own.length > 0 ? own : [...new Set(cvesWithin(record, ""))];
}
