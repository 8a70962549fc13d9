// What a run may do, and to which server: the options, after defaults and validation.

export interface Target {
  baseUrl: string;
  apiKey: string;
  /** A key of another workspace, for the isolation checks. */
  otherApiKey?: string;
}

export interface RunLimits {
  maxCreates: number;
  maxPages: number;
  concurrency: number;
  timeoutMs: number;
  maxTimeMs: number;
}

export const LIMITS: Record<keyof RunLimits, { flag: string; preset: number; most: number }> = {
  maxCreates: { flag: "--max-creates", preset: 200, most: 10_000 },
  maxPages: { flag: "--max-pages", preset: 25, most: 100_000 },
  concurrency: { flag: "--concurrency", preset: 8, most: 64 },
  timeoutMs: { flag: "--timeout", preset: 20_000, most: 300_000 },
  maxTimeMs: { flag: "--max-time", preset: 1_800_000, most: 86_400_000 },
};

export interface RunPermissions {
  allowWrites: boolean;
  exhaustQuota: boolean;
  badInput: boolean;
}

export interface Settings extends Target, RunLimits, RunPermissions {
  /** In requests a second. */
  maxRate?: number;
  inputs: Record<string, string>;
  /** Whether `--only` and `--skip` leave this check to run. */
  isSelected(checkId: string): boolean;
  /** Whether `--skip` names this check, so that its requests must not be sent for another's sake. */
  isSkipped(checkId: string): boolean;
}
