// Reads a folder of format version 1, which kept the `_id` of every line that it wrote, and no record.
//
//   <dataset>.ids    each _id, as 16 bytes. A line was written before its id
//   <dataset>.mark   left by a run that was cut off: the lengths of the output and of the ids when it began
//   lock.<place>.<process id>.<start time>    touched every five seconds by a live run
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { codeOf } from "@threat-intel/node-io/errors";
import { chunksOf, sizeOf } from "../files/files.ts";
import { mendLastLine } from "../files/last-line.ts";
import { contentIdsIn } from "../formats/content-ids.ts";
import { outputName } from "../formats/names.ts";
import type { Database } from "./database.ts";
import { markExported } from "./exported.ts";
import { stateFolder } from "./layout.ts";
import { lockedFolder } from "./lock.ts";

const ID_BYTES = 16;
const LOCK_LAPSES_MS = 60_000;
const OLD_FILE = /\.(ids|mark|mark\.tmp)$|^lock\./;

export const version1Files = (folder: string): string[] =>
  readdirSync(stateFolder(folder))
    .filter((name) => OLD_FILE.test(name))
    .map((name) => join(stateFolder(folder), name));

/** Process ids mean the same only on one machine, in one container. */
function thisPlace(): string {
  const namespace = existsSync("/proc/self/ns/pid") ? readlinkSync("/proc/self/ns/pid") : "";
  return createHash("sha256")
    .update(hostname() + namespace)
    .digest("hex")
    .slice(0, 16);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** The earlier release may be running in the folder, and it knows only its own lock. */
export function refuseVersion1Run(folder: string): void {
  for (const name of readdirSync(stateFolder(folder)).filter((file) => file.startsWith("lock."))) {
    const [, place, pid] = name.split(".");
    const touchedAt = statSync(join(stateFolder(folder), name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const isLive =
      Date.now() - touchedAt < LOCK_LAPSES_MS && (place !== thisPlace() || isRunning(Number(pid)));
    if (isLive) throw lockedFolder(folder, "an earlier release, whose lock lapses a minute after it dies");
  }
}

function readMark(path: string): { lineBytes: number; idBytes: number } | undefined {
  const lengths = existsSync(path) && /^(\d+) (\d+)\n$/.exec(readFileSync(path, "utf8"));
  return lengths ? { lineBytes: Number(lengths[1]), idBytes: Number(lengths[2]) } : undefined;
}

/** Changes no file of version 1 but a torn line, so it can be repeated after a kill. */
export function importVersion1(
  store: Database,
  folder: string,
  dataset: string,
  warn: (message: string) => void,
): void {
  const linesPath = join(folder, outputName(dataset, "raw"));
  const idsPath = join(stateFolder(folder), `${dataset}.ids`);
  const mark = readMark(join(stateFolder(folder), `${dataset}.mark`));
  const [lineBytes, idBytes] = [sizeOf(linesPath), sizeOf(idsPath)];

  // Past a mark the lines are the truth, as long as they are still there.
  const hasMarkedLines = mark !== undefined && lineBytes > 0 && lineBytes >= mark.lineBytes;
  for (const chunk of chunksOf(idsPath, 0, hasMarkedLines ? mark.idBytes : idBytes)) {
    markExported(store, dataset, chunk.toString("hex").match(/.{32}/g) ?? [], "version 1");
  }
  for (const contentIds of contentIdsIn(linesPath, 0)) markExported(store, dataset, contentIds, "version 1");
  mendLastLine(linesPath);

  const mayLackIds = mark ? !hasMarkedLines : idBytes % ID_BYTES !== 0;
  if (mayLackIds) {
    warn(`The last export of ${dataset} was cut off. Some records may be written again, with the same _id.`);
  }
}

export function removeVersion1Files(folder: string): void {
  for (const path of version1Files(folder)) rmSync(path, { force: true });
}
