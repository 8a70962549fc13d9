// How long a run waits, in all, for a service that answers 429.
import { formatCount } from "@threat-intel/text/counts";
import { FindingsError } from "../errors.ts";
import type { Stop } from "./stop.ts";

/** A shorter wait is not worth a line in the log. */
const NOTABLE_WAIT_MS = 30_000;
const LIMITED = "The service is limiting the rate of requests (429)";

const seconds = (ms: number): string => `${formatCount(Math.ceil(ms / 1000))} s`;

/** The function that it returns allows a wait, or else stops the run. */
export function waitBudget(
  { maxWaitSeconds, warn }: { maxWaitSeconds: number; warn(message: string): void },
  stop: Stop,
): (ms: number) => boolean {
  let waitedMs = 0;
  return (ms) => {
    waitedMs += ms;
    if (waitedMs > maxWaitSeconds * 1000) {
      const message = `${LIMITED}, and another ${seconds(ms)} would pass --max-wait ${maxWaitSeconds}. The next run starts with what is stalest.`;
      stop.now("rate-limited", new FindingsError(message));
    } else if (ms >= NOTABLE_WAIT_MS) {
      warn(`${LIMITED}. Waiting ${seconds(ms)}.`);
    }
    return !stop.cause;
  };
}
