export declare class CannotRunError extends Error {
    name: string;
    leftovers: string[];
}
export declare function runConformance(options?: ConformanceOptions): Promise<ConformanceReport>;
export interface Changes {
    baseline: {
        target: string;
        startedAt?: string;
    };
    fieldsNotCompared?: string;
    checks: {
        id: string;
        from?: CheckStatus;
        to: CheckStatus;
    }[];
    fields: FieldChange[];
    emptiedLists: {
        operationId: string;
        records: number;
    }[];
}
export interface CheckResult {
    id: string;
    level: "MUST" | "SHOULD";
    status: CheckStatus;
    message: string;
    expected: string;
    spec: string;
    operation: string;
    curl?: string;
}
export interface ConformanceOptions {
    mock?: boolean;
    baseUrl?: string;
    apiKey?: string;
    otherApiKey?: string;
    profile?: object;
    allowWrites?: boolean;
    exhaustQuota?: boolean;
    badInput?: boolean;
    maxCreates?: number;
    maxPages?: number;
    concurrency?: number;
    timeoutMs?: number;
    maxTimeMs?: number;
    only?: string[];
    skip?: string[];
    inputs?: Record<string, string>;
    knownFailures?: string;
    baseline?: string;
    failOnDrift?: boolean;
    json?: string;
    junit?: string;
    html?: string;
    observe?: string;
    signal?: AbortSignal;
    onProgress?: (done: number, total: number) => void;
    onWarning?: (message: string) => void;
}
export interface ConformanceReport {
    version: 1;
    target: string;
    verdict: string;
    exitCode: 0 | 1 | 2;
    cutShort?: "rate-limit" | "maintenance" | "key-refused" | "other-key-refused";
    startedAt: string;
    durationMs: number;
    options: ReportedOptions;
    summary: Record<CheckStatus, number>;
    operations: {
        exercised: number;
        total: number;
    };
    leftOut: {
        reason: string;
        checks: number;
    }[];
    changes?: Changes;
    readiness?: Readiness[];
    checks: CheckResult[];
    fields: Record<string, ReturnedFields>;
    leftovers: string[];
    terms: Record<string, string>;
}
export interface FieldChange {
    operationId: string;
    path: string;
    change: "added" | "lost" | "retyped";
    from: string[];
    to: string[];
}
export interface Readiness {
    name: string;
    status: "works" | "needs-profile" | "unknown";
    reason?: string;
}
export interface ReportedOptions {
    only: string[];
    skip: string[];
    allowWrites: boolean;
    exhaustQuota: boolean;
    badInput: boolean;
    failOnDrift: boolean;
    hasOtherApiKey: boolean;
    hasProfile: boolean;
    inputs: string[];
    knownFailures?: string;
    baseline?: string;
    maxCreates: number;
    maxPages: number;
    concurrency: number;
    timeoutMs: number;
    maxTimeMs: number;
}
export interface ReturnedFields {
    records: number;
    fields: Record<string, Record<string, number>>;
}
export type CheckStatus = "passed" | "failed" | "warned" | "skipped";
