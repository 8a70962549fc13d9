import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { isDay } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { codeOf } from "@threat-intel/node-io/errors";
import { describeDiskFailure, FindingsError } from "../errors.ts";
import { type Fingerprint, fingerprinter } from "../redact/fingerprint.ts";
import { storedModel } from "../store/datasets.ts";
import { statePath } from "../store/layout.ts";
import { openStoreToRead } from "../store/open.ts";
import { readContent } from "./content.ts";
import { addDays } from "./history.ts";
import { reportPage } from "./html/page.ts";
import type { Report, ReportOptions } from "./types.ts";

const DEFAULT_DAYS = 7;

/** The key only serves to recognise a placeholder for a password, so a reader who is denied it goes without. */
function folderFingerprint(folder: string): Fingerprint {
  try {
    return fingerprinter(JSON.parse(readFileSync(statePath(folder), "utf8").trim()).key);
  } catch {
    return (text) => text;
  }
}

/** Correlates and counts the findings of an export folder. It uses no network. */
export function createReport(folder: string, options: ReportOptions = {}): Report {
  const generatedAt = new Date().toISOString();
  const today = generatedAt.slice(0, 10);
  const { since = addDays(today, 1 - DEFAULT_DAYS), maxAgeMs } = options;
  if (maxAgeMs !== undefined && !(maxAgeMs > 0)) throw new FindingsError("maxAgeMs must be more than 0.");
  if (!isDay(since)) throw new FindingsError("since must be a day, as YYYY-MM-DD.");
  if (since > today) {
    throw new FindingsError(
      `The report cannot start on ${since}: today is ${today} in UTC. Give an earlier day.`,
    );
  }
  const store = openStoreToRead(folder);
  try {
    const model = storedModel(store, contractModel());
    const content = readContent({
      store,
      model,
      folder: resolve(folder),
      fingerprint: folderFingerprint(folder),
      since,
      generatedAt,
      maxAgeMs,
    });
    return { data: content.data, html: () => reportPage(content) };
  } catch (error) {
    if (!codeOf(error).startsWith("SQLITE_")) throw error;
    throw new FindingsError(`Cannot read the findings in ${folder}: ${describeDiskFailure(error)}`);
  } finally {
    store.close();
  }
}
