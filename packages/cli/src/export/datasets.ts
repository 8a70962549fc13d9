import type { Client, PagedList } from "@threat-intel/client";
import type { Entry } from "../account.ts";

export interface Window {
  fromDate?: string;
  toDate?: string;
}

export interface Dataset {
  /** The kind of entry that it is asked by. Without one, it is one list for the whole account. */
  input?: "domain" | "bin";
  /** It is asked by the entry's id, so one value in two groups is two lists. */
  isById?: boolean;
  list(ti: Client, window: Window, entry: Entry): PagedList<unknown>;
}

export const DATASETS = {
  credentials: {
    input: "domain",
    list: (ti, window, { value }) => ti.dataleaks.credentials({ domain: value, ...window }),
  },
  documents: {
    input: "domain",
    list: (ti, window, { value }) => ti.dataleaks.documents({ domain: value, ...window }),
  },
  cards: {
    input: "bin",
    list: (ti, window, { value }) => ti.dataleaks.paymentCards({ bin: value, ...window }),
  },
  cves: { list: (ti, window) => ti.exposure.cves(window) },
  subdomains: { list: (ti, window) => ti.exposure.subdomains(window) },
  hosts: {
    input: "domain",
    isById: true,
    list: (ti, window, { id }) => ti.exposure.hosts({ domainId: id, ...window }),
  },
  ports: { list: (ti, window) => ti.exposure.ports(window) },
  vulnerabilities: { list: (ti, window) => ti.exposure.vulnerabilities(window) },
  "ransom-groups": { list: (ti, window) => ti.ransomware.groups(window) },
  "ransom-victims": { list: (ti, window) => ti.ransomware.victims(window) },
} satisfies Record<string, Dataset>;

export type DatasetName = keyof typeof DATASETS;
export const DATASET_NAMES = Object.keys(DATASETS) as DatasetName[];
