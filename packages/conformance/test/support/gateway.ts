import type { Tamper } from "./proxy.ts";
import { htmlPage } from "./tampers.ts";

/** A leaky bucket that refuses with 503, with no Retry-After. */
export function gateway(rate: number, burst: number, behind: Tamper = (_, send) => send()): Tamper {
  let [excess, lastAt] = [0, 0];
  return (asked, send) => {
    const now = Date.now();
    const level = Math.max(0, excess - ((now - lastAt) * rate) / 1000 + 1);
    if (level > burst) return htmlPage(503);
    [excess, lastAt] = [level, now];
    return behind(asked, send);
  };
}
