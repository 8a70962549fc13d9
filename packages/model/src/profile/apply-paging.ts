import type { OperationOutline } from "../model.ts";
import type { Paging } from "../profile-format.ts";
import { contradiction, type Place, ProfileError } from "./error.ts";

/** Where the paging object is stated, only how to ask for a page is open. */
function overStatedPaging(stated: Paging, paging: Paging, isParameterStated: boolean, place: Place): Paging {
  if (paging.style === "link" || paging.style === "none") {
    throw contradiction([...place, "style"], `that ${stated.next} is a number`);
  }
  const open = ["style", "firstPage", "pastEnd", "unproven", ...(isParameterStated ? [] : ["parameter"])];
  for (const [key, value] of Object.entries(paging)) {
    const fact = stated[key as keyof Paging];
    if (open.includes(key) || value === fact) continue;
    throw contradiction([...place, key], fact ? `"${fact}"` : "this list's paging object");
  }
  return { ...stated, ...paging };
}

/** The keys that each style needs. Of several in one list, any will do. */
const NEEDED_KEYS: Record<Paging["style"], (keyof Paging)[][]> = {
  page: [["parameter"]],
  offset: [["parameter"]],
  cursor: [["parameter"], ["next", "cursorField"]],
  link: [["next"]],
  none: [],
};

export function applyPaging({ dialect, stated }: OperationOutline, paging: Paging, place: Place): Paging {
  if (!dialect.paging) throw new ProfileError(place, "is only for paged lists. Remove it.");
  if (stated.response === "layout")
    return overStatedPaging(dialect.paging, paging, stated.pageParameter, place);
  const missing = NEEDED_KEYS[paging.style].find((keys) => !keys.some((key) => paging[key]))?.[0];
  if (missing)
    throw new ProfileError([...place, missing], `is missing. The style "${paging.style}" needs it.`);
  return paging;
}
