/** The wait that `Retry-After` asks for. Undefined if it is absent, junk, or a date that has passed. */
export function retryAfterMs(header: string | null | undefined): number | undefined {
  const value = header?.trim() ?? "";
  if (/^(\d+\.?\d*|\.\d+)$/.test(value)) return Number(value) * 1000;
  // Date.parse finds a date in nearly any text, so a time must be there too.
  if (!/:\d\d:/.test(value)) return undefined;
  // One of HTTP's date forms names no zone, and means GMT.
  const wait = Date.parse(`${value} GMT`) - Date.now();
  return wait > 0 ? wait : undefined;
}
