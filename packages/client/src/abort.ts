export type Signals = (AbortSignal | undefined)[];

/** Calls that share a signal share one listener on it: Node warns of a leak from the eleventh on. */
const waiting = new WeakMap<AbortSignal, Set<(reason: unknown) => void>>();

function notify(this: AbortSignal): void {
  for (const reject of waiting.get(this) as Set<(reason: unknown) => void>) reject(this.reason);
}

/**
 * Waits until `work` is done or `ms` have passed, and rejects when a signal aborts.
 * It leaves no timer or listener behind, and does not count on the work to heed an abort.
 */
export function race(signals: Signals, ms: number, work?: () => Promise<void>): Promise<void> {
  const cleanUps: (() => unknown)[] = [];
  return new Promise<void>((resolve, reject) => {
    const timer = setTimeout(resolve, ms);
    cleanUps.push(() => clearTimeout(timer));
    for (const signal of signals) {
      if (!signal) continue;
      signal.throwIfAborted();
      const calls = waiting.get(signal) ?? new Set();
      waiting.set(signal, calls.add(reject));
      signal.addEventListener("abort", notify);
      cleanUps.push(() => calls.delete(reject) && !calls.size && signal.removeEventListener("abort", notify));
    }
    work?.().then(resolve, reject);
  }).finally(() => cleanUps.map((cleanUp) => cleanUp()));
}
