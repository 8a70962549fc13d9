// Learns a list whose records are at a known path: its volatile fields, its paging and its date window.
import type { OperationProfile } from "@threat-intel/model";
import {
  addGap,
  findVolatile,
  fingerprintWithout,
  type Observation,
  RecordSample,
  setting,
  signalOfMore,
  volatilePaths,
} from "@threat-intel/profiling";
import { type ListSource, recordsAt } from "../discovery/dialect-walk.ts";
import type { DialectPage } from "../discovery/next-page.ts";
import { sendAside } from "../http/expect.ts";
import { outcomeOf } from "../http/outcome.ts";
import type { Session } from "../http/session.ts";
import { learnDates } from "./dates.ts";
import { type Proof, provePaging } from "./paging/prove.ts";
import type { Send } from "./probe.ts";

export interface ListReader {
  session: Session;
  send: Send;
  /** What the profile already says. */
  known: OperationProfile;
}

const SAMPLE_SIZE = 300;
const MAX_INPUTS_PAGED = 3;

/** Only a full first page can have a second. If some say that they do, only those are tried. */
function likeliestLong(pages: DialectPage[]): DialectPage[] {
  const saying = pages.filter(signalOfMore);
  const longest = Math.max(...pages.map(({ records }) => records.length));
  const likeliest = saying.length > 0 ? saying : pages.filter(({ records }) => records.length === longest);
  return likeliest.slice(0, longest > 0 ? MAX_INPUTS_PAGED : 1);
}

function notePaging(observation: Observation, proof: Proof | undefined, first: DialectPage): void {
  if (proof?.result === "proven") observation.paging = proof.paging;
  else if (proof?.result === "endless") {
    observation.paging = { ...proof.paging, unproven: true };
    addGap(observation, "paging", {
      problem: `Its paging reached new records, but no end in ${proof.pages.length} pages, so it is unproven.`,
      remedy: "If the list is only long, learn again with a higher --max-pages.",
    });
  } else observation.onePage = { first, acceptedParameter: proof?.paging };
}

async function noteDates(observation: Observation, list: ListSource, known: OperationProfile): Promise<void> {
  const { dateParameters } = observation.operation;
  if (!dateParameters) return;
  const likely = typeof known.dates === "object" ? [known.dates, dateParameters] : [dateParameters];
  observation.dates = await learnDates(list, likely);
  if (observation.dates) return;
  addGap(observation, "dates", {
    problem: "Under the names that were tried, the list filters by only one end of a date window.",
    remedy: `Add ${setting("dates", { from: "NAME", to: "NAME" })}, or ${setting("dates", "ignored")}.`,
  });
}

/** `firstPages` has one page for each input. If the server stops answering, what was learnt until then is kept. */
export async function exploreList(
  { session, send, known }: ListReader,
  recordPath: string,
  firstPages: [DialectPage, ...DialectPage[]],
): Promise<Observation> {
  const { baseUrl, maxPages } = session.settings;
  const [first = firstPages[0], ...others] = likeliestLong(firstPages);
  const { request } = first.exchange;
  const sample = new RecordSample(SAMPLE_SIZE);
  const addToSample = (pages: DialectPage[]): void => {
    for (const record of pages.flatMap(({ records }) => records)) sample.add(record);
  };
  addToSample(firstPages);
  const { operation } = request;
  const observation: Observation = { operation, recordPath, records: sample.records, volatile: [], gaps: [] };

  const obstacle = await outcomeOf(async () => {
    observation.volatile = await findVolatile(first.records, {
      readAgain: async () => recordsAt(await sendAside(session, request), recordPath) ?? [],
      wait: (ms) => session.wait(ms),
    });
    const fingerprint = fingerprintWithout([...observation.volatile, ...volatilePaths(known.fields)]);
    const list: ListSource = { send, baseUrl, request, recordPath, fingerprint };
    let proof: Proof | undefined;
    for (const page of [first, ...others]) {
      const ofInput = { ...list, request: page.exchange.request };
      proof = (await provePaging(ofInput, page, maxPages, known.paging)) ?? proof;
      if (proof && proof.result !== "one-page") break;
    }
    addToSample(proof?.pages.slice(1) ?? []);
    notePaging(observation, proof, first);
    if (first.records.length > 0) await noteDates(observation, list, known);
  });
  if (obstacle) {
    addGap(observation, undefined, {
      problem: `Its paging and dates could not be tried in full: ${obstacle.message}.`,
      remedy: "Learn again when it answers.",
    });
  }
  return observation;
}
