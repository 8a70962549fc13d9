// A record depends on its index alone, so every start holds the same data.

export const COUNTRIES = ["US", "FR", "DE", "GB", "BR", "JP", "MA"];

/** Three fifths of the records fall to the first workspace, a fifth to the second and a fifth to neither. */
export const DOMAINS = [
  "harbour.example",
  "harbour.example",
  "harbourpay.example",
  "quarry.example",
  "meadow.example",
];

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function cycle<T>(values: readonly T[], index: number): T {
  return values[index % values.length] as T;
}

/** An instant in 2025. Neighbouring indexes are weeks apart, so the order of dates is not that of ids. */
export function timestamp(index: number): string {
  return new Date(Date.UTC(2025, 0, 1 + ((index * 37) % 365), index % 24, index % 60)).toISOString();
}
