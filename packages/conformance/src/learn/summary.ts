// What `--learn` prints at its end: what it learnt, what it could not, and the line to edit for each.

import { type Difference, groupBy, lineOfPlace, type Place, type Profile } from "@threat-intel/model";
import { type Gap, setting } from "@threat-intel/profiling";
import { CUT_SHORT } from "../reports/verdict.ts";
import { aftermathLines, slowDownLines } from "../reports/wording.ts";
import type { Learning } from "./learn.ts";
import { learntRows, type Row } from "./learnt-rows.ts";

function subjectOf([section, name]: Place): string {
  if (name === undefined) return `${section}`;
  return section === "entries" ? `${name} entries` : `${name}`;
}

function asGap({ place, found }: Difference): Gap {
  const withinSubject = place.length > 2 ? place.slice(2) : place;
  return {
    place,
    problem: `The file's "${withinSubject.join(".")}" was kept, but the server shows otherwise.`,
    remedy: `To follow the server, write ${setting(`${place.at(-1)}`, found)}.`,
  };
}

function gapLines(gaps: Gap[], profile: Profile, file: string): string[] {
  const placed = gaps
    .map((gap) => ({ ...gap, line: lineOfPlace(profile, gap.place) }))
    .sort((a, b) => a.line - b.line);
  return [...groupBy(placed, ({ problem, remedy }) => `    ${problem}\n    ${remedy}`)].flatMap(
    ([advice, alike]) => [
      ...alike.map(({ line, place }) => `  ${file}:${line}  ${subjectOf(place)}`),
      ...advice.split("\n"),
    ],
  );
}

function tableLines(rows: Row[]): string[] {
  const width = Math.max(...rows.map(({ subject }) => subject.length));
  return rows.map(({ subject, facts }) => `  ${subject.padEnd(width)}  ${facts.join("; ")}`);
}

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? [title, ...lines, ""] : []);

export function summaryOf(learning: Learning, file: string): string[] {
  const { profile, gaps, differences, requestCount, limitedRequests, cutShort } = learning;
  return [
    ...section("Learnt", tableLines(learntRows(learning))),
    ...section("Not learnt, with the line to edit", gapLines(gaps, profile, file)),
    ...section("Kept as the file has it", gapLines(differences.map(asGap), profile, file)),
    `Wrote ${file} after ${requestCount} requests. Use it with --profile or THREAT_INTEL_PROFILE.`,
    ...slowDownLines(limitedRequests),
    ...aftermathLines(learning),
    ...(cutShort ? [`INCONCLUSIVE: ${CUT_SHORT[cutShort].cause}, so the profile may lack something.`] : []),
  ];
}
