import { counted, say } from "../terminal.ts";

export interface Counts {
  /** Records that the service gave. */
  fetched: number;
  /** Those among them that were new or changed. */
  written: number;
}

export interface ScopeResult extends Counts {
  scope: string;
  /** Records that came more than once in this run. */
  repeated: number;
  error: string | null;
}

export interface DatasetResult {
  dataset: string;
  scopes: ScopeResult[];
  /** What went wrong outside any one scope. */
  errors: string[];
  /** The kind of entry that it needs, if the watchlists have none. */
  missingInput?: string;
}

const total = (parts: Counts[]): Counts => ({
  fetched: parts.reduce((sum, { fetched }) => sum + fetched, 0),
  written: parts.reduce((sum, { written }) => sum + written, 0),
});

export const countsText = ({ fetched, written }: Counts): string =>
  `${counted(fetched, "record")}, ${written.toLocaleString("en")} new`;

export interface Summary extends Counts {
  version: 1;
  finishedAt: string;
  datasets: (Counts & { dataset: string; status: "ok" | "failed" | "no-inputs"; scopes: ScopeResult[] })[];
  failures: { dataset: string | null; scope: string | null; error: string }[];
}

export function summarize(results: DatasetResult[]): Summary {
  const failures = results.flatMap(({ dataset, scopes, errors }) => [
    ...scopes.flatMap(({ scope, error }) => (error ? { dataset, scope, error } : [])),
    ...errors.map((error) => ({ dataset, scope: null, error })),
  ]);
  const datasets = results.map(({ dataset, scopes, missingInput }) => {
    const status = failures.some((failure) => failure.dataset === dataset)
      ? "failed"
      : missingInput
        ? "no-inputs"
        : "ok";
    return { dataset, status, ...total(scopes), scopes } as const;
  });
  return { version: 1, finishedAt: new Date().toISOString(), ...total(datasets), datasets, failures };
}

export function saySummary(summary: Summary): void {
  const { datasets, failures } = summary;
  const idle = datasets.filter(({ status }) => status === "no-inputs").map(({ dataset }) => dataset);
  if (idle.length > 0) say(`No inputs on the watchlists for: ${idle.join(", ")}.`);
  for (const { dataset, scope, error } of failures)
    say(`Failed: ${dataset}${scope ? ` ${scope}` : ""}: ${error}`);
  const problems =
    failures.length > 0
      ? `, ${counted(failures.length, "failure")}. Run the same command again to finish`
      : "";
  say(`Done: ${countsText(summary)}${problems}.`);
}
