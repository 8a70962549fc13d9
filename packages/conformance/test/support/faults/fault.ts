import type { Scenario } from "@threat-intel/mock";
import type { Json, Operation } from "../contract.ts";
import { edit, type Tamper } from "../proxy.ts";

export interface Fault {
  /** `area/rule`, with `*` for any text. The fault is planted in turn on each operation that has such a check. */
  rule: string;
  name: string;
  /** Makes a tamper for the operation's requests, with state of its own. */
  plant(target: Operation): Tamper;
  where?: (target: Operation) => boolean;
  /** The tamper sees the requests of every operation. */
  isWide?: boolean;
  /** The specification leaves room for it, so a MUST check only warns. */
  onlyWarns?: boolean;
  isLenient?: boolean;
  scenario?: Scenario;
  /** Another rule that must run, to draw the answer that holds the fault. */
  alongside?: string;
}

export const fault = (rule: string, name: string, plant: Fault["plant"], more?: Partial<Fault>): Fault => ({
  rule,
  name,
  plant,
  ...more,
});
export const only = (...ids: string[]) => ({ where: ({ id }: Operation) => ids.includes(id) });
export const action = (name: string) => ({ where: (target: Operation) => target.action === name });
export const entries = (name: string) => ({
  where: (target: Operation) => target.action === name && target.kind !== "group",
});
export const statedIds = only("listPaymentCards", "listCves", "listVulnerabilities");
export const statedLists = only("listPaymentCards", "listCves", "listVulnerabilities", "listSubdomains");
export const cards = only("listPaymentCards");

export const onPage = (page: number, change: (body: Json) => Json): Tamper =>
  edit((body, { query }) => (Number(query.page ?? 1) === page ? change(body) : undefined));
