import { DATASET_NAMES } from "./export/datasets.ts";
import { KIND_NAMES } from "./kinds.ts";

export const HELP = `Usage: threat-intel COMMAND [options]

watchlist sync FILE    Make the account match a CSV file with the columns kind, value and group
                       Kinds: ${KIND_NAMES.join(", ")}
  --dry-run            Only print the plan
  --prune              Also delete what the file lacks, within the groups that it names
  --max-deletes N      Refuse a plan with more deletes than this (default 10)

watchlist list         Print the account's entries
  --format FORMAT      table (default), csv or json

export DATASET...      Append new and changed records to DIR/<dataset>.ndjson
                       Datasets: ${DATASET_NAMES.slice(0, 6).join(", ")},
                       ${DATASET_NAMES.slice(6).join(", ")}, all
  --out DIR            The export folder (required)
  --csv                Also rebuild DIR/<dataset>.csv
  --group NAME         Take domains and BINs from this group only (repeatable)
  --since YYYY-MM-DD   Ask for records from this day on
  --until YYYY-MM-DD   Ask for records before this day
  --redact FIELD       Treat this field as a secret too (repeatable)
  --reveal-secrets     Write passwords, tokens and card numbers as they come
  --json FILE          Write the summary as JSON

status                 Check the service and the key, and show the watchlist counts

Every command takes:
  --base-url URL       Default: THREAT_INTEL_BASE_URL
  --api-key KEY        Default: THREAT_INTEL_API_KEY, which other users cannot see in the process list
  --timeout-ms N       The time allowed for each attempt (default 30000)
  --retries N          How often a failed read is repeated (default 2)

Exit codes: 0 done, 1 ran and met a problem, 2 could not run.`;
