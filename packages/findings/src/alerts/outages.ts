// Tells a channel that a job has failed, and then that it works again.
//
// What was posted is kept in a file of its own, with its own key, since the store or state.json may be what failed.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { replaceFile } from "../files/files.ts";
import { type Notice, noticeMessage } from "../formats/webhook.ts";
import { today } from "../store/conditions.ts";
import { outagesPath } from "../store/layout.ts";
import { keyedHash } from "./positions.ts";
import type { Channel } from "./types.ts";

/** One job's success is no recovery of another's. */
export interface Job {
  out: string;
  datasets: string[];
  groups: readonly string[] | undefined;
}

interface Outages {
  version: 1;
  key: string;
  /** By the keyed hash of a channel and a job: the day of the last failure that was delivered. */
  jobs: Record<string, { postedOn: string; hasRecovered: boolean }>;
}

function readOutages(folder: string): Outages {
  try {
    const saved = JSON.parse(readFileSync(outagesPath(folder), "utf8"));
    if (saved.version === 1 && typeof saved.key === "string" && saved.jobs) return saved;
  } catch {
    // To lose it costs one post too many, or one recovery.
  }
  return { version: 1, key: randomBytes(32).toString("hex"), jobs: {} };
}

/** Posts a failure once a day (UTC) at most. `failure` is null after a run that went well. Rejects if `post` does. */
export async function postOutcome(channel: Channel, job: Job, failure: string | null): Promise<void> {
  const outages = readOutages(job.out);
  const id = keyedHash(outages.key, [channel.name, job.datasets.toSorted(), job.groups?.toSorted()]);
  const earlier = outages.jobs[id];
  const postedOn = failure === null ? earlier?.postedOn : today();
  const isDue = failure === null ? earlier?.hasRecovered === false : earlier?.postedOn !== postedOn;
  if (!isDue || !postedOn) return;

  const what = `the export of ${job.datasets.join(", ")}`;
  const notice: Notice =
    failure === null
      ? { type: "recovered", text: `${what} works again` }
      : { type: "failed", text: `${what} failed, so findings may be missing`, detail: failure };
  await channel.post(noticeMessage(channel.format, notice));
  outages.jobs[id] = { postedOn, hasRecovered: failure === null };
  replaceFile(outagesPath(job.out), [`${JSON.stringify(outages, null, 2)}\n`]);
}
