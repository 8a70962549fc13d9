export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)] ?? Number.NaN;
}

/** The median of each contender, measured in turns so that a busy moment weighs on all alike. */
export async function inTurns<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const samples = new Map(names.map((name) => [name, [] as number[]]));
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names)
      samples.get(name)?.push(await contenders[name]());
  }
  return Object.fromEntries([...samples].map(([name, values]) => [name, median(values)])) as Record<
    Name,
    number
  >;
}

const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** Prints one measured figure, what it was computed from, and whether it meets its target. */
export function report(
  name: string,
  value: number,
  from: Record<string, number>,
  target?: { atLeast: number } | { atMost: number },
): void {
  const parts = Object.entries(from).map(([label, part]) => `${label} ${figure(part)}`);
  if (target) {
    const [bound, met] =
      "atLeast" in target
        ? [`at least ${target.atLeast}`, value >= target.atLeast]
        : [`at most ${target.atMost}`, value <= target.atMost];
    parts.push(`target ${bound}: ${met ? "met" : "MISSED"}`);
  }
  console.log(`${name}: ${figure(value)}  (${parts.join("; ")})`);
}
