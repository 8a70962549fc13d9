// All the output files of one dataset.
import { rmSync } from "node:fs";
import { draftPath } from "../files/files.ts";
import { OUTPUT_FORMATS, type OutputFormat, outputName } from "../formats/names.ts";
import type { DatasetContext } from "../reading/context.ts";
import { lastEventBefore, unwrittenByScope } from "../store/events.ts";
import { storedPosition } from "../store/positions.ts";
import { csvPath } from "./csv.ts";
import type { Position } from "./event-lines.ts";
import { EventOutput } from "./event-output.ts";
import type { OutputPlace } from "./place.ts";
import { recoverOutput } from "./recover.ts";
import { RevealedOutput, recoverRevealedOutput } from "./revealed-output.ts";

export interface OutputSettings extends OutputPlace {
  formats: readonly OutputFormat[];
  revealSecrets: boolean;
  replay?: string | undefined;
}

const followingEvents = (
  { revealSecrets }: OutputSettings,
  formats: readonly OutputFormat[],
): OutputFormat[] => formats.filter((format) => !(revealSecrets && format === "raw"));

/** Mends what a run that was cut off left, in every format. `context` is as that run had it. */
export function recoverOutputs(settings: OutputSettings, context: DatasetContext): void {
  rmSync(draftPath(csvPath(settings.out, context.dataset)), { force: true });
  if (settings.revealSecrets) recoverRevealedOutput(settings, context.dataset);
  for (const format of followingEvents(settings, OUTPUT_FORMATS)) recoverOutput(settings, context, format);
}

/** The records that an earlier run stored and did not get to write, by scope. They count as written by this one. */
export function backlogOf(settings: OutputSettings, dataset: string): Map<string, number> {
  const [format] = settings.formats;
  if (!format || settings.revealSecrets) return new Map();
  const position = storedPosition<Position>(settings.store, outputName(dataset, format));
  if (!position) return new Map();
  return unwrittenByScope(
    settings.store,
    dataset,
    Math.max(position.written, position.startedAfter, position.replayedUntil),
  );
}

export class DatasetOutputs {
  readonly revealed: RevealedOutput | undefined;
  readonly #following: EventOutput[] = [];
  #isClosed = false;

  constructor(settings: OutputSettings, context: DatasetContext) {
    const replayAfter = settings.replay ? lastEventBefore(settings.store, settings.replay) : undefined;
    try {
      if (settings.revealSecrets) this.revealed = new RevealedOutput(settings, context.dataset);
      for (const format of followingEvents(settings, settings.formats)) {
        this.#following.push(new EventOutput(settings, context, format, replayAfter));
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  beforeCommit(): void {
    this.revealed?.flush();
  }

  afterCommit(): void {
    for (const output of this.#following) output.flush();
  }

  /** Everything is committed. The next run will have nothing to recover. */
  finish(): void {
    this.revealed?.finish();
    for (const output of this.#following) output.finish();
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.revealed?.close();
    for (const output of this.#following) output.close();
  }
}
