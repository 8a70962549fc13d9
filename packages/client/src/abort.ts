export type Signals = (AbortSignal | undefined)[];

/** Calls that share a signal share one listener on it: Node warns of a leak from the eleventh on. */
const waiting = new WeakMap<AbortSignal, Set<(reason: unknown) => void>>();

function notify(this: AbortSignal): void {
  for (const reject of waiting.get(this) ?? []) reject(this.reason);
}

/**
 * Settles as `work` does, unless a signal aborts or `ms` pass first. It leaves no timer or listener behind,
 * and does not count on the work to heed an abort.
 */
export async function race<Value>(
  signals: Signals,
  ms: number,
  onTimeUp: () => Value,
  work?: () => Promise<Value>,
): Promise<Value> {
  for (const signal of signals) signal?.throwIfAborted();
  const cleanUps: (() => void)[] = [];
  try {
    return await new Promise((resolve, reject) => {
      const timer = setTimeout(() => resolve(onTimeUp()), ms);
      cleanUps.push(() => clearTimeout(timer));
      for (const signal of signals) {
        if (!signal) continue;
        const calls = waiting.get(signal) ?? new Set();
        waiting.set(signal, calls.add(reject));
        signal.addEventListener("abort", notify);
        cleanUps.push(() => {
          calls.delete(reject);
          if (calls.size === 0) signal.removeEventListener("abort", notify);
        });
      }
      work?.().then(resolve, reject);
    });
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}
