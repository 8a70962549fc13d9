// Reads CISA's catalogue of known exploited vulnerabilities, in its JSON or its CSV form.
import { isDay, isObject } from "@threat-intel/model";
import { parse } from "csv-parse/sync";
import { FindingsError } from "../errors.ts";
import { cvesInText } from "../reading/cves.ts";

export interface Catalogue {
  /** The day of its release or, in the CSV form, of its latest entry. Null if the file gives neither as YYYY-MM-DD. */
  date: string | null;
  cves: string[];
}

interface Listing {
  ids: unknown[];
  dates: unknown[];
}

/** The first line with a cell `cveID`. It may follow a title. */
const HEADER = /^(?:.*[,;\t])?[ "]*cveID[ "]*(?:[,;\t].*)?$/im;

function refuse(problem: string): never {
  throw new FindingsError(
    `The catalogue given to --kev ${problem}. Download it again, as JSON or CSV, from https://www.cisa.gov/known-exploited-vulnerabilities-catalog`,
  );
}

function parsed<Result>(form: string, read: () => Result): Result {
  try {
    return read();
  } catch {
    return refuse(`is not valid ${form}, and may be cut short`);
  }
}

function listingInJson(text: string): Listing {
  const { vulnerabilities, dateReleased } = parsed("JSON", () => JSON.parse(text));
  if (!Array.isArray(vulnerabilities)) refuse('has no list of "vulnerabilities"');
  return { ids: vulnerabilities.map((entry) => isObject(entry) && entry.cveID), dates: [dateReleased] };
}

function listingInCsv(text: string): Listing {
  const header = HEADER.exec(text) ?? refuse("is neither JSON nor CSV with a column cveID");
  const delimiter = /[,;\t]/.exec(header[0])?.[0] ?? ",";
  const options = {
    delimiter,
    trim: true,
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
  };
  const [names = [], ...rows] = parsed("CSV", (): string[][] => parse(text.slice(header.index), options));
  function column(wanted: string): unknown[] {
    const index = names.findIndex((name) => name.trim().toLowerCase() === wanted.toLowerCase());
    return rows.map((row) => row[index]);
  }
  return { ids: column("cveID"), dates: column("dateAdded") };
}

export function readCatalogue(file: string): Catalogue {
  const text = file.trim();
  const { ids, dates } = /^[{[]/.test(text) ? listingInJson(text) : listingInCsv(text);
  const cves = ids.map(
    (id, index) => cvesInText(String(id))[0] ?? refuse(`has no CVE as the cveID of its entry ${index + 1}`),
  );
  if (cves.length === 0) refuse("lists no CVE");
  const days = dates.map((date) => String(date).trim().slice(0, 10)).filter(isDay);
  return { date: days.sort().at(-1) ?? null, cves: [...new Set(cves)].sort() };
}
