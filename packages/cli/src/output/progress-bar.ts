import { formatCount } from "@threat-intel/text/counts";

const BAR_WIDTH = 24;

/** A bar and its label, by default the count, for `terminal.showProgress`. */
export function progressBar(done: number, total: number, label?: string): string {
  const filled = Math.round(BAR_WIDTH * Math.min(1, done / Math.max(1, total)));
  const count = `${formatCount(done)}/${formatCount(total)}`;
  return `[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] ${label ?? count}`;
}
