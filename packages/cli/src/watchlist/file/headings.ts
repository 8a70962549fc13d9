// The words that people use for a column, or for a kind of entry.
import type { EntryKind } from "@threat-intel/model";
import { fold, tidy } from "@threat-intel/text/fold";
import { isFilled, type Kinds, type TableColumn, type TableRow, type ValueColumn } from "./table.ts";

/** One form for "Domains", "domain(s)", "*Domain:" and the like. "Group #" is a number, not the group. */
export const wordOf = (text: string): string =>
  fold(text.slice(0, 100))
    .replace(/(?<=\w) ?#$/, "number")
    .replace(/\(s\)|[\s_\-#*"':]/g, "")
    .replace(/^ransomware/, "ransom")
    .replace(/(?<=ss)es$|(?<!s)s$/, "")
    .replace(/ie$/, "y");

/** The headings of each column, as `wordOf` gives them. A later list counts only where an earlier one finds none. */
const HEADINGS = {
  kind: [["kind"], ["type", "entrytype", "indicatortype", "ioctype", "watchlisttype"], ["category"]],
  group: [["group"], ["watchlist", "watchlistname", "watchlistgroup", "groupname"], ["list"]],
  value: [["value", "indicator", "indicatorvalue", "ioc", "observable"]],
  /** These may be the value, or only a label. */
  vague: [["entry", "item", "term", "name"]],
};

/** Besides the names that the contract gives. */
const OTHER_KIND_NAMES: Record<string, string[]> = {
  asset: ["ip", "ip address", "ip range", "ipv4", "ipv6", "cidr"],
  domain: ["domain name"],
  bin: ["iin", "card bin", "bin number", "iin number"],
  executive: ["executive name", "vip"],
};

export function kindsOf(entryKinds: EntryKind[]): Kinds {
  const kindByWord = new Map<string, string>();
  for (const { name, spellings } of entryKinds) {
    for (const spelling of [...spellings, ...(OTHER_KIND_NAMES[name] ?? [])])
      kindByWord.set(wordOf(spelling), name);
  }
  return { names: entryKinds.map(({ name }) => name), find: (text) => kindByWord.get(wordOf(text)) };
}

/** The columns that could have each role, if a row is the header. */
export interface Headings {
  all: TableColumn[];
  kind: TableColumn[];
  group: TableColumn[];
  value: TableColumn[];
  /** Those named after a kind, such as Domains. */
  ofOneKind: ValueColumn[];
  /** The value column has a heading such as Name, and none such as Value. */
  isValueVague: boolean;
}

export function headingsOf({ cells }: TableRow, kinds: Kinds): Headings {
  const all = cells.flatMap((cell, index) => (isFilled(cell) ? { index, heading: tidy(cell.text) } : []));
  const words = all.map(({ heading }) => wordOf(heading));
  const namedAs = (role: keyof typeof HEADINGS): TableColumn[] =>
    HEADINGS[role]
      .map((list) => all.filter((_, at) => list.includes(words[at] ?? "")))
      .find((found) => found.length > 0) ?? [];

  const ofOneKind = all
    .map((column) => ({ ...column, kind: kinds.find(column.heading) }))
    .filter(({ kind }) => kind);
  const kind = namedAs("kind");
  // Beside a Domains column and no kind column, Name is only a label.
  const isValueVague = namedAs("value").length === 0 && (kind.length > 0 || ofOneKind.length === 0);
  return {
    all,
    kind,
    group: namedAs("group"),
    value: namedAs(isValueVague ? "vague" : "value"),
    ofOneKind,
    isValueVague,
  };
}

/** The table has a row for each entry, rather than a column for each kind. */
export const hasKindColumn = ({ kind, value }: Headings): boolean => kind.length > 0 && value.length > 0;
