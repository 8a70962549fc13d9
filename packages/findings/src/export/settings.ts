// Checks an export's options once, at the door, and gives them their defaults.

import type { Dataset, Model } from "@threat-intel/model";
import { isDay } from "@threat-intel/model";
import { checkedChannel } from "../alerts/channel.ts";
import type { Channel } from "../alerts/types.ts";
import { type Catalogue, readCatalogue } from "../describe/catalogue.ts";
import { FindingsError } from "../errors.ts";
import { OWNER_ONLY } from "../files/files.ts";
import { MIN_LINE_BYTES } from "../formats/line-limit.ts";
import { OUTPUT_FORMATS, type OutputFormat } from "../formats/names.ts";
import type { FolderOptions } from "../store/folder.ts";
import type { ExportOptions } from "./types.ts";

type Unchanged =
  | "groups"
  | "since"
  | "until"
  | "replay"
  | "maxRate"
  | "incremental"
  | "allowWorkspaceChange"
  | "signal"
  | "onProgress"
  | "onDataset";

export interface Settings extends FolderOptions, Pick<ExportOptions, Unchanged> {
  datasets: Dataset[];
  /** `raw` comes first, if it is there. */
  formats: OutputFormat[];
  csv: boolean;
  channel: Channel | undefined;
  fullEveryDays: number;
  catalogue: Catalogue | undefined;
  maxLineBytes?: number | undefined;
  concurrency: number;
  maxWaitSeconds: number;
}

const DEFAULTS = {
  concurrency: 8,
  maxWaitSeconds: 900,
  fullEveryDays: 7,
  fileMode: OWNER_ONLY,
  formats: ["raw"],
} as const;
/** The client's limit on the pages of one list. */
const MAX_CONCURRENCY = 64;

function refuse(message: string): never {
  throw new FindingsError(message);
}

function datasetsNamed({ datasets }: Model, names: readonly string[] | undefined): Dataset[] {
  const known = datasets.map(({ name }) => name);
  const find = (name: string): Dataset =>
    datasets.find((dataset) => dataset.name === name) ??
    refuse(`datasets may hold only ${known.join(", ")}.`);
  return [...new Set(names ?? known)].map(find);
}

function formatsOf(options: ExportOptions): OutputFormat[] {
  const asked: readonly OutputFormat[] = options.formats ?? DEFAULTS.formats;
  if (asked.length === 0 || !asked.every((format) => OUTPUT_FORMATS.includes(format))) {
    refuse(`formats must hold one or more of ${OUTPUT_FORMATS.join(", ")}.`);
  }
  if (options.replay && options.revealSecrets && asked.includes("raw")) {
    refuse(
      "--replay cannot write the raw lines of a folder that reveals secrets, since the store holds only redacted records. Replay another --format, or export into a new folder.",
    );
  }
  // The CSV file is made from the raw lines. Revealed lines cannot be written later, so they are written now.
  const needsRaw = options.csv || options.revealSecrets;
  return OUTPUT_FORMATS.filter((format) => asked.includes(format) || (needsRaw && format === "raw"));
}

function checkDays(options: ExportOptions): void {
  for (const name of ["since", "until", "replay"] as const) {
    const day = options[name];
    if (day !== undefined && !isDay(day)) refuse(`${name} must be a day as YYYY-MM-DD.`);
  }
  const { since, until, incremental, fullEveryDays } = options;
  if (incremental && (since || until))
    refuse("--incremental chooses its own dates. Leave out --since and --until.");
  if (fullEveryDays !== undefined && !incremental)
    refuse("--full-every needs --incremental. Without it, every run reads in full.");
  if (fullEveryDays !== undefined && !(Number.isInteger(fullEveryDays) && fullEveryDays >= 1)) {
    refuse("--full-every must be a whole number of days, from 1.");
  }
  if (since && until && since >= until) {
    refuse("--until must be later than --since: it names the first day to leave out.");
  }
}

function checkNumbers({ concurrency, maxRate = 1, maxWaitSeconds, fileMode }: Settings): void {
  if (!Number.isInteger(concurrency) || concurrency < 1 || concurrency > MAX_CONCURRENCY) {
    refuse(`--concurrency must be a whole number from 1 to ${MAX_CONCURRENCY}.`);
  }
  if (!(maxRate > 0)) refuse("maxRate must be more than 0.");
  if (!(maxWaitSeconds >= 0)) refuse("maxWaitSeconds must be 0 or more.");
  const isUsable = Number.isInteger(fileMode) && fileMode <= 0o777 && (fileMode & OWNER_ONLY) === OWNER_ONLY;
  if (!isUsable) refuse("--file-mode must let the owner read and write, as the octal 600 and 640 do.");
}

function checkLineLimit({ maxLineBytes, formats }: Settings): void {
  if (maxLineBytes === undefined) return;
  if (!Number.isInteger(maxLineBytes) || maxLineBytes < MIN_LINE_BYTES) {
    refuse(
      `--max-line-bytes must be a whole number from ${MIN_LINE_BYTES}, which an event's own fields need.`,
    );
  }
  if (formats.every((format) => format === "raw")) {
    refuse(
      "--max-line-bytes cuts only ECS and OCSF lines. Add --format ecs or --format ocsf, or leave it out.",
    );
  }
}

export function settingsOf(options: ExportOptions, model: Model): Settings {
  const { revealSecrets = false, redactFields = [], keepFields = [], ignoreFields = [] } = options;
  if (!options.out) refuse("out must name the export folder.");
  if (revealSecrets && redactFields.length > 0) {
    refuse("--redact has no effect with --reveal-secrets. Leave one out.");
  }
  if (options.channel && options.notify) refuse("Give either channel or notify.");
  const channel = options.channel ?? options.notify;
  checkDays(options);
  const settings = {
    ...options,
    revealSecrets,
    redactFields,
    keepFields,
    ignoreFields,
    datasets: datasetsNamed(model, options.datasets),
    formats: formatsOf(options),
    csv: options.csv ?? false,
    channel: channel && checkedChannel(channel),
    fullEveryDays: options.fullEveryDays ?? DEFAULTS.fullEveryDays,
    catalogue: options.kevCatalogue === undefined ? undefined : readCatalogue(options.kevCatalogue),
    fileMode: options.fileMode ?? DEFAULTS.fileMode,
    concurrency: options.concurrency ?? DEFAULTS.concurrency,
    maxWaitSeconds: options.maxWaitSeconds ?? DEFAULTS.maxWaitSeconds,
    warn: options.onWarning ?? (() => {}),
  };
  checkNumbers(settings);
  checkLineLimit(settings);
  return settings;
}
