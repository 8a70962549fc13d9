import { splitPath } from "@threat-intel/model";
import { withoutAccents } from "@threat-intel/text/fold";

/** `sourceURL`, `source-url` and `source_url` all become `source url`. */
export const wordsOf = (name: string): string =>
  withoutAccents(name)
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3 $2$4")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, " ")
    .trim();

/** The words of the last name in a path: `source.leakId[]` gives `leak id`. */
export const wordsOfPath = (path: string): string =>
  wordsOf(splitPath(path).findLast((step) => typeof step === "string") ?? "");

/** The same for `page_no`, `pageNo` and `pageno`. */
export const lettersOf = (name: string): string => wordsOf(name).replaceAll(" ", "");
