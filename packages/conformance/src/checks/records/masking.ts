// How much of a masked number shows. Neither the mask's character nor the number's length is stated.

/** How many digits may show at each end. */
export interface Mask {
  first: number;
  last: number;
}

/** The runs of digits between masks. Spaces, dashes, dots and the like only group digits. */
export const visibleRuns = (text: string): string[] =>
  text.replace(/[\s\p{Pd}\p{Cf}./,]/gu, "").split(/\P{Nd}+/u);

/** The digits of some scripts take two code units. */
const digitsIn = (run: string): number => (/^\d*$/.test(run) ? run.length : [...run].length);

export function judgeMask(runs: string[], { first, last }: Mask): "too-much" | "too-little" | "right" {
  const lengths = runs.map(digitsIn);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const [leading = 0, ...later] = lengths;
  const trailing = later.pop();
  const isMisplaced = trailing !== undefined && (leading > first || trailing > last || later.some(Boolean));
  if (total > first + last || isMisplaced) return "too-much";
  return total < first + last ? "too-little" : "right";
}
