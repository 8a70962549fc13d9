// The catalogue of legal servers: each differs from the mock in a way that the specification allows.

import type { ConformanceOptions } from "../../../dist/index.js";
import { badInput } from "./bad-input.ts";
import { isolation } from "./isolation.ts";
import { network } from "./network.ts";
import { paging } from "./paging.ts";
import { quotas } from "./quotas.ts";
import { reads } from "./reads.ts";
import { routers } from "./routers.ts";
import type { LegalServers } from "./server.ts";
import { validators } from "./validators.ts";
import { writes } from "./writes.ts";

const someKinds = ["*Group", "*Groups", "*KeywordEntr*", "*BinEntr*"];
const readsOnly = { exhaustQuota: false, badInput: false };

/** `tempted` narrows a run to the checks that a group of servers tempts. The benchmark runs every check instead. */
export const legalGroups: { servers: LegalServers; tempted: ConformanceOptions }[] = [
  { servers: reads, tempted: readsOnly },
  { servers: paging, tempted: { ...readsOnly, only: ["paging", "schema", "scope", "route/*/list*"] } },
  {
    servers: network,
    tempted: { only: [...someKinds, "listCves"], skip: ["bad-input", "isolation", "quota"] },
  },
  {
    servers: writes,
    tempted: {
      only: [...someKinds, "*DomainEntry", "*RansomEntry", "getWatchlistStats"],
      skip: ["bad-input", "isolation", "quota/*/createDomainEntry"],
    },
  },
  { servers: routers, tempted: { ...readsOnly, only: ["other-spellings", "other-lengths"] } },
  {
    servers: validators,
    tempted: {
      only: ["*RansomEntr*", "*BinEntr*", "*Group", "writes/*/*AssetEntry", "listPaymentCards"],
      skip: ["bad-input", "paging"],
    },
  },
  { servers: quotas, tempted: { only: ["quota", "*KeywordEntr*"], skip: ["bad-input", "isolation"] } },
  {
    servers: badInput,
    tempted: { only: [...someKinds, "listPaymentCards", "listCves"].map((id) => `bad-input/*/${id}`) },
  },
  {
    servers: isolation,
    tempted: { only: [...someKinds, "listPaymentCards"].map((id) => `isolation/*/${id}`) },
  },
];

export const legalServers: LegalServers = Object.assign({}, ...legalGroups.map(({ servers }) => servers));
