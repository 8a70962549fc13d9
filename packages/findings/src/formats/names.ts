export const OUTPUT_FORMATS = ["raw", "ecs", "ocsf"] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export const outputName = (dataset: string, format: OutputFormat): string =>
  format === "raw" ? `${dataset}.ndjson` : `${dataset}.${format}.ndjson`;
