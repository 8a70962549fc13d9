// The kinds of entry, as a file names them. The compiler holds this table to the client's types.
import type { Client } from "@threat-intel/client";

type Watchlists = Client["watchlists"];
type Resource = Exclude<keyof Watchlists, "groups" | "stats">;
/** The fields that a type declares, without the index signature of an open object. */
type Declared<Open> = keyof { [Name in keyof Open as string extends Name ? never : Name]: true };
type KindFacts = {
  [Name in Resource]: {
    resource: Name;
    field: Exclude<Declared<Parameters<Watchlists[Name]["create"]>[0]>, "watchlistid" | number>;
    statistic: Exclude<Declared<Awaited<ReturnType<Watchlists["stats"]>>>, number>;
  };
}[Resource];

export const KINDS = {
  asset: { resource: "assets", field: "asset", statistic: "assets" },
  domain: { resource: "domains", field: "domain", statistic: "domains" },
  bin: { resource: "bins", field: "bin", statistic: "bins" },
  executive: { resource: "executives", field: "executive", statistic: "executives" },
  keyword: { resource: "keywords", field: "keyword", statistic: "keywords" },
  ransom: { resource: "ransomGroups", field: "group", statistic: "ransomes" },
} as const satisfies Record<string, KindFacts>;

export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];
