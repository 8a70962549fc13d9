// Servers that refuse, hold or respell the suite's values, as real frameworks' validators do.
import type { Json } from "../contract.ts";
import { edit, on, type Reply, refusal, type ServerPlan, type Tamper } from "../proxy.ts";
import { is, keyed, valueField, valueIn, when } from "../tampers.ts";
import { type LegalServers, tampering } from "./server.ts";

const LISTED_GROUPS = ["Akira", "Play", "Qilin", "Medusa", "Rhysida", "Lynx"];

const invalid = (field: string): Reply => ({
  status: 400,
  body: { error: "Validation failed", details: { [field]: ["is not acceptable"] } },
});

/** It validates before it looks at the key. */
const validating = (kind: string, isValid: (value: string) => boolean, reply?: Reply): Tamper =>
  when(
    (asked) =>
      asked.operation.kind === kind &&
      /create|update/.test(asked.operation.action) &&
      !isValid(`${valueIn(asked)}`),
    ({ operation }) => reply ?? invalid(valueField(operation)),
  );

export const knowingGroups = (): ServerPlan => ({
  scenario: {
    pageSize: 9,
    data: { records: { listRansomGroups: LISTED_GROUPS.map((name, id) => ({ id, name })) } },
  },
  tamper: validating("ransom", (name) => LISTED_GROUPS.includes(name)),
});

/** The BINs that `isPending` picks out are listed, and grant nothing. */
const reviewing = (isPending: (bin: string) => boolean) =>
  tampering(async (asked, send) => {
    if (isPending(asked.query.bin ?? "") && asked.query.bin) return keyed(() => refusal(403))(asked, send);
    const withStatus = (entry: Json): Json => ({
      ...entry,
      status: isPending(entry.bin) ? "pending" : "active",
    });
    return on(
      is("listBinEntries"),
      edit((entries) => entries.map(withStatus)),
    )(asked, send);
  });

export const cutting = (length: number): Tamper =>
  when(
    (asked) => typeof valueIn(asked) === "string",
    (asked, send) =>
      send({ body: { ...asked.body, [valueField(asked.operation)]: valueIn(asked).slice(0, length) } }),
  );

export const validators: LegalServers = {
  "takes only the ransomware groups that it lists": knowingGroups,
  "takes no ransomware group of the suite's": tampering(validating("ransom", () => false)),
  "takes only the BINs of card schemes": tampering(validating("bin", (bin) => /^[2-6]\d{5}$/.test(bin))),
  "takes only BINs of eight digits": tampering(validating("bin", (bin) => /^[2-6]\d{7}$/.test(bin))),
  "refuses a made-up BIN with a bare 409": tampering(
    keyed(validating("bin", (bin) => !bin.startsWith("0"), refusal(409, "Conflict"))),
  ),
  "takes only addresses as assets, and not of one range": tampering(
    validating("asset", (asset) => /^(?!203)[\d.]+$/.test(asset)),
  ),
  "answers 404 for a BIN of no card scheme": tampering(
    when(
      ({ query }) => /^0(?!00123|00456)/.test(query.bin ?? ""),
      keyed(() => refusal(404, "Unknown BIN")),
    ),
  ),
  "holds a new BIN for review": reviewing((bin) => bin.startsWith("009")),
  "holds every BIN for review": reviewing(() => true),
  "cuts values to 20 characters": tampering(cutting(20)),
};
