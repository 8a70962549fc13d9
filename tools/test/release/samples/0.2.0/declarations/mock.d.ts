export declare function createMock(options?: CreateMockOptions): Promise<InProcessMock>;
export declare function startMock(options?: StartMockOptions): Promise<RunningMock>;
export interface CreateMockOptions {
    apiKey?: string;
    scenario?: Scenario;
    profile?: object;
}
export interface DayChanges {
    day: number;
    date: string;
    lists: Record<string, ListChanges>;
}
export interface Fault {
    operation: string;
    status?: number;
    retryAfter?: number | string;
    body?: unknown;
    drop?: "before" | "after" | "during";
    delayMs?: number;
    times?: number;
    skip?: number;
}
export interface InProcessMock extends Mock {
    readonly fetch: typeof fetch;
}
export interface ListChanges {
    new: number;
    changed: number;
    resolved: number;
    reopened: number;
}
export interface Mock {
    readonly url: string;
    readonly apiKey: string;
    readonly otherApiKey: string;
    advance(): Promise<DayChanges>;
    setRecords(operationId: string, records: readonly object[]): Promise<void>;
    reset(): Promise<void>;
}
export interface RunningMock extends Mock {
    close(): Promise<void>;
}
export interface Scenario {
    version?: 1;
    seed?: number;
    empty?: boolean;
    records?: number;
    pageSize?: number;
    quotas?: {
        domains?: number;
        keywords?: number;
        bins?: number;
    };
    deleteShape?: "flat" | "wrapped";
    billing?: "active" | "denied";
    faults?: readonly Fault[];
    rateLimit?: {
        requests: number;
        windowMs: number;
    };
    perDay?: {
        new?: number;
        changed?: number;
        resolved?: number;
        reopened?: number;
    };
    data?: {
        groups?: readonly (string | object)[];
        entries?: Record<string, readonly (string | object)[]>;
        records?: Record<string, readonly object[]>;
    };
}
export interface StartMockOptions extends CreateMockOptions {
    port?: number;
    host?: string;
}
