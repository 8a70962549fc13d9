/** Such as "2026-01-31 03:00 UTC". */
export const timeText = (time: string | null): string =>
  time ? `${time.slice(0, 16).replace("T", " ")} UTC` : "never";
