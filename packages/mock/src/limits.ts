import { isNestedOver } from "@threat-intel/model";
import { MEBIBYTE } from "@threat-intel/node-io/files";

export const MAX_BODY_BYTES = MEBIBYTE;
export const MAX_SCENARIO_BYTES = 16 * MEBIBYTE;
export const MAX_YAML_NODES = 2_000_000;
export const MAX_DEPTH = 32;
export const MAX_PROFILE_BYTES = 16 * MEBIBYTE;
export const MAX_UNPAGED_RECORDS = 100_000;

export const inMebibytes = (bytes: number): string => `${bytes / MEBIBYTE} MiB`;

export const bodyLimit = (path: string): number =>
  path.startsWith("/__mock/") ? MAX_SCENARIO_BYTES : MAX_BODY_BYTES;

export const isTooDeep = (value: unknown): boolean => isNestedOver(MAX_DEPTH, value);
