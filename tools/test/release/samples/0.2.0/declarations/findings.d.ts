import type { ClientOptions } from "@threat-intel/client";
export declare class FindingsError extends Error {
    readonly name = "FindingsError";
}
export declare const SEVERITIES: readonly [
    "critical",
    "high",
    "medium",
    "low",
    "info",
    "unknown"
];
export declare const createRedactor: (options?: RedactorOptions & {
    profile?: unknown;
}) => Redactor;
export declare const maskCards: (text: string) => string;
export declare function createReport(folder: string, options?: ReportOptions): Report;
export declare function exportFindings(options: ExportOptions): Promise<ExportSummary>;
export declare function readFindings(folder: string, filter?: FindingsFilter): Generator<Finding, void>;
export interface CorrelationGap {
    correlation: "reusedPasswords" | "exposedHosts" | "ransomwareMatches";
    dataset: string;
    role: string | null;
    message: string;
}
export interface DatasetCounts {
    dataset: string;
    readInFullAt: string | null;
    open: number;
    events: Record<EventType, number>;
}
export interface DatasetSummary extends ExportCounts {
    dataset: string;
    status: "ok" | "failed" | "no-inputs";
    events: Record<EventType, number>;
    scopes: ScopeSummary[];
}
export interface ExportCounts {
    fetched: number;
    written: number;
}
export interface ExportFailure {
    dataset: string | null;
    scope: string | null;
    error: Error;
    isTemporary: boolean;
}
export interface ExportOptions {
    out: string;
    datasets?: readonly string[] | undefined;
    client?: ClientOptions | undefined;
    groups?: readonly string[] | undefined;
    since?: string | undefined;
    until?: string | undefined;
    formats?: readonly OutputFormat[] | undefined;
    csv?: boolean | undefined;
    replay?: string | undefined;
    fileMode?: number | undefined;
    ignoreFields?: readonly string[] | undefined;
    redactFields?: readonly string[] | undefined;
    keepFields?: readonly string[] | undefined;
    revealSecrets?: boolean | undefined;
    concurrency?: number | undefined;
    maxWaitSeconds?: number | undefined;
    notify?: {
        minSeverity: Severity;
        post(message: {
            text: string;
        }): Promise<void>;
    } | undefined;
    signal?: AbortSignal | undefined;
    onWarning?: ((message: string) => void) | undefined;
    onProgress?: ((progress: ExportProgress) => void) | undefined;
    onDataset?: ((summary: DatasetSummary) => void) | undefined;
}
export interface ExportProgress {
    listsDone: number;
    lists: number;
    fetched: number;
}
export interface ExportSummary extends ExportCounts {
    finishedAt: string;
    datasets: DatasetSummary[];
    failures: ExportFailure[];
}
export interface Finding {
    id: string;
    dataset: string;
    scope: string;
    status: "open" | "resolved";
    event: EventType;
    severity: Severity;
    title: string;
    firstSeen: string;
    lastSeen: string;
    record: Record<string, unknown>;
}
export interface FindingsFilter {
    datasets?: readonly string[] | undefined;
    status?: "open" | "resolved" | undefined;
    since?: string | undefined;
    minSeverity?: Severity | undefined;
}
export interface Redactor {
    redact<Value>(record: Value, source?: string): Value;
    warnings(): RedactionWarning[];
}
export interface RedactorOptions {
    key?: string;
    redactFields?: readonly string[];
    keepFields?: readonly string[];
    watchedBins?: readonly string[];
}
export interface Report {
    data: ReportData;
    html(): string;
}
export interface ReportData {
    version: 1;
    generatedAt: string;
    since: string;
    counts: {
        byDataset: Record<string, number>;
        bySeverity: Record<Severity, number>;
        byEvent: Record<EventType, number>;
    };
    datasets: DatasetCounts[];
    reusedPasswords: {
        accounts: string[];
    }[];
    exposedHosts: {
        host: string;
        severity: "critical" | "high";
        ports: number[];
    }[];
    ransomwareMatches: {
        victim: string;
        matched: string;
    }[];
    watchedGroups: {
        group: string;
        victims: number;
    }[];
    gaps: CorrelationGap[];
}
export interface ReportOptions {
    since?: string | undefined;
}
export interface ScopeSummary extends ExportCounts {
    scope: string;
    repeated: number;
    error: Error | null;
}
export type EventType = "new" | "changed" | "resolved" | "reopened";
export type OutputFormat = "raw" | "ecs" | "ocsf";
export type RedactionWarning = {
    reason: "unmatched-field";
    field: string;
    message: string;
} | {
    reason: "no-secret-recognized";
    fields: string[];
    message: string;
};
export type Severity = (typeof SEVERITIES)[number];
