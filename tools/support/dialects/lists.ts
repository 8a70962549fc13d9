// A dialect's paged lists: their rows, date windows and volatile fields.
import { inventShape, statedShape } from "./invented-shapes.ts";
import type { Json, ListShape, Reply } from "./messages.ts";
import type { Random } from "./random.ts";
import { type Row, rowMakers } from "./records.ts";

interface Route {
  path: string;
  dataset?: string;
  /** The required parameter, if it has one. */
  input?: string;
  /** What the specification states of the body. */
  stated?: "envelope" | "object";
}

const ROUTES: Route[] = [
  { path: "dataleaks/credentials", dataset: "credentials", input: "domain", stated: "object" },
  { path: "dataleaks/documents", dataset: "documents", input: "domain" },
  { path: "dataleaks/paymentcards/bins", dataset: "cards", input: "bin", stated: "envelope" },
  { path: "exposure/cves", dataset: "cves", stated: "envelope" },
  { path: "exposure/subdomains", dataset: "subdomains", stated: "envelope" },
  { path: "exposure/hosts", dataset: "hosts", input: "domainId" },
  { path: "exposure/ports", dataset: "ports" },
  { path: "exposure/vulnerabilities", dataset: "vulnerabilities", stated: "envelope" },
  { path: "ransom/groups", dataset: "ransom-groups" },
  { path: "ransom/victims", dataset: "ransom-victims" },
];

const DATE_NAMES = [
  ["fromDate", "toDate"],
  ["since", "until"],
  ["start_date", "end_date"],
  ["dateFrom", "dateTo"],
  ["created_after", "created_before"],
  undefined,
] as const;

export interface List extends Route {
  /** By the domain or BIN that they are about, or "" for the whole account. */
  rows: Map<string, Row[]>;
  recordPath?: string;
  dateNames?: readonly [string, string];
  volatileField?: string;
  answer(url: URL, rows: Row[]): Reply;
}

export interface ListOptions {
  scopes: Record<string, string[]>;
  foreignOrigin: string;
  /** The shape of every list whose body is not stated. By default each has its own. */
  framework?: ListShape;
  /** The dataset whose body has two arrays that could be the list. */
  twinIn?: string;
  /** The length of every list. By default there are lists of no, one and many pages. */
  length?: number;
}

function makeRows(random: Random, route: Route, size: number, options: ListOptions): Map<string, Row[]> {
  const makeRow = rowMakers[route.path.split("/").at(-1) as string]?.(random);
  if (!makeRow) throw new Error(`There are no records for ${route.path}.`);
  const idName = options.framework ? "id" : random.pick(["id", "uuid", "_id", undefined]);
  const dateName = route.stated === "envelope" ? "created_at" : random.pick(["created_at", "found", "t"]);
  const lengths = [0, 1, size - 1, size, size + 1, 2 * size, 3 * size + 2, 3 * size + 2, 12 * size + 1];
  const mustHaveRows = options.twinIn === route.dataset;
  const rowsOf = (scope: string): Row[] =>
    Array.from(
      { length: options.length ?? (mustHaveRows ? 2 * size : random.pick(lengths)) },
      (_, number) => {
        const row = makeRow(number, scope);
        const day = `2025-0${1 + (number % 9)}-1${number % 7}`;
        const id = idName && route.stated !== "envelope" ? { [idName]: `r_${random.hex(10)}` } : {};
        return { ...row, day, record: { ...id, ...row.record, [dateName]: `${day}T08:00:00Z` } };
      },
    );
  const scopes = route.input ? (options.scopes[route.input] ?? []) : [""];
  return new Map(scopes.map((scope) => [scope, rowsOf(scope)]));
}

function makeList(random: Random, route: Route, options: ListOptions): List {
  const size = options.framework ? 5 : random.integer(3, 6);
  const invented = inventShape(random, {
    noun: route.path.split("/").at(-1) as string,
    size,
    mayBeBare: !route.stated,
    foreignOrigin: options.foreignOrigin,
    hasTwin: options.twinIn === route.dataset,
  });
  const shape =
    route.stated === "envelope"
      ? statedShape(random, size, route.input === "bin")
      : (options.framework ?? invented.shape);
  const dateNames = random.pick(DATE_NAMES);
  const volatileField = random.chance(25) ? random.pick(["fetched_at", "rank_score"]) : undefined;
  let reads = 0;

  function answer(url: URL, rows: Row[]): Reply {
    const [from, to] = (dateNames ?? []).map((name) => url.searchParams.get(name));
    const inWindow = rows.filter(({ day }) => (!from || day >= from) && (!to || day < to));
    reads++;
    const moving =
      volatileField === "fetched_at" ? new Date(1.7e12 + reads * 1000).toISOString() : reads + 0.5;
    const asRead = ({ record }: Row): Json =>
      volatileField ? { ...record, [volatileField]: moving } : record;
    return shape(url, inWindow.map(asRead));
  }
  const rows = makeRows(random, route, size, options);
  return { ...route, rows, recordPath: invented.recordPath, dateNames, volatileField, answer };
}

export const makeLists = (random: Random, options: ListOptions): List[] =>
  ROUTES.map((route) => makeList(random, route, options));
