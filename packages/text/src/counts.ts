/** Such as "1,200", whatever the machine's locale. */
export const formatCount = (count: number): string => count.toLocaleString("en");

/** Such as "1 entry" or "1,200 entries". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

/** A zero says that there is none, which is not known of what was not read. */
export const countOrUnknown = (count: number, isCovered: boolean): string =>
  count === 0 && !isCovered ? "?" : formatCount(count);
