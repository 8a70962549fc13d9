export const MEBIBYTE = 2 ** 20;
export const MAX_BODY_BYTES = MEBIBYTE;
export const MAX_SCENARIO_BYTES = 16 * MEBIBYTE;
export const MAX_DEPTH = 32;

export const bodyLimit = (path: string): number =>
  path === "/__mock/scenario" ? MAX_SCENARIO_BYTES : MAX_BODY_BYTES;

export const isTooDeep = (value: unknown, room = MAX_DEPTH): boolean =>
  typeof value === "object" &&
  value !== null &&
  (room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1)));
