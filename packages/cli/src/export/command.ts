import { ApiError, type Client } from "@threat-intel/client";
import { groupsNamed, listGroups } from "../account.ts";
import { connect } from "../connect.ts";
import { readFlags } from "../flags.ts";
import { describe, Refusal } from "../problems.ts";
import { DATASET_NAMES, type DatasetName } from "./datasets.ts";
import { runExport } from "./run.ts";
import { saySummary, summarize } from "./summary.ts";
import { summaryWriter } from "./summary-file.ts";

const FLAGS = {
  out: { type: "string" },
  csv: { type: "boolean", default: false },
  group: { type: "string", multiple: true },
  since: { type: "string" },
  until: { type: "string" },
  redact: { type: "string", multiple: true },
  "reveal-secrets": { type: "boolean", default: false },
  json: { type: "string" },
} as const;

function readDatasets(words: string[]): DatasetName[] {
  const names = words.flatMap((word) => (word === "all" ? DATASET_NAMES : word.split(",")));
  const isKnown = (name: string): name is DatasetName => DATASET_NAMES.includes(name as DatasetName);
  if (names.length > 0 && names.every(isKnown)) return [...new Set(names)];
  // Only what looks like a name is repeated: a stray word may be a key.
  const unknown = names.find((name) => !isKnown(name) && /^[a-z-]{1,16}$/i.test(name));
  throw new Refusal(
    `${unknown ? `There is no dataset "${unknown}". ` : ""}Name one or more of ${DATASET_NAMES.join(", ")}, or all.`,
  );
}

function readDay(flag: string, text: string | undefined): string | undefined {
  if (text === undefined || new Date(text).toJSON()?.slice(0, 10) === text) return text;
  throw new Refusal(`--${flag} takes a day as YYYY-MM-DD, such as 2025-01-31.`);
}

/** Also the first request, which stops a run that has no hope before it touches the folder. */
async function findGroupIds(ti: Client, names: string[] | undefined): Promise<string[] | undefined> {
  const groups = await listGroups(ti).catch((error) => {
    const concernsOneRoute =
      error instanceof Refusal || (error instanceof ApiError && ![401, 404].includes(error.status));
    if (names || !concernsOneRoute) throw error;
    return [];
  });
  return names?.flatMap((name) => {
    const ids = [...groupsNamed(groups, name), ...groups.filter(({ id }) => id === name)].map(({ id }) => id);
    if (ids.length === 0) throw new Refusal(`There is no group "${name}". See: threat-intel watchlist list`);
    return ids;
  });
}

export async function exportCommand(args: string[]): Promise<number> {
  const { values: flags, positionals } = readFlags(args, FLAGS, Infinity);
  const { out, csv, json, redact = [], "reveal-secrets": revealSecrets } = flags;
  const datasets = readDatasets(positionals);
  if (!out) throw new Refusal("Name the export folder with --out DIR.");
  if (revealSecrets && redact.length > 0)
    throw new Refusal("--redact has no effect with --reveal-secrets. Leave one out.");
  const [fromDate, toDate] = [readDay("since", flags.since), readDay("until", flags.until)];
  if (fromDate && toDate && fromDate >= toDate)
    throw new Refusal("--until must be later than --since: it names the first day to leave out.");

  const writeSummary = json ? summaryWriter(json) : () => true;
  try {
    const { ti } = await connect(flags);
    const groupIds = await findGroupIds(ti, flags.group);
    const job = { ti, datasets, out, csv, groupIds, window: { fromDate, toDate }, revealSecrets };
    const summary = summarize(
      await runExport({ ...job, redact: redact.flatMap((fields) => fields.split(",")) }),
    );
    saySummary(summary);
    return writeSummary(summary) && summary.failures.length === 0 ? 0 : 1;
  } catch (error) {
    // Or last night's summary would stand, and say that all is well.
    writeSummary({ ...summarize([]), failures: [{ dataset: null, scope: null, error: describe(error) }] });
    throw error;
  }
}
