// How a list is paged, as far as a document can show it.

import type { Paging } from "@threat-intel/model";
import { isContractPaging } from "../../envelope/page.ts";
import { type ParameterStyle, styleSuggestedBy } from "../../names/paging.ts";
import { wordsOf } from "../../names/words.ts";
import type { Described, QueryParameter } from "../document/described.ts";
import { mayBe } from "../document/members.ts";
import { listed } from "../notes.ts";
import { isDateParameter } from "./dates.ts";
import { describedSignals, endSignals, isLink, isNext, type Signal } from "./paging-signals.ts";
import type { Records } from "./records.ts";

/** A query parameter that asks for a page. */
interface PagingParameter extends QueryParameter {
  style: ParameterStyle;
}

function pagingParametersOf({ query }: Described): PagingParameter[] {
  return query.flatMap((parameter) => {
    const style = isDateParameter(parameter) ? undefined : styleSuggestedBy(parameter.name);
    // Text named `start` is no offset, though some documents call every parameter text.
    const isOther = wordsOf(parameter.name) === "start" && !mayBe(parameter.shape, "integer", "number");
    return style && !isOther ? [{ ...parameter, style }] : [];
  });
}

function firstPageOf({ shape, description }: QueryParameter): 0 | 1 | undefined {
  // The default is the page that comes when none is named. A minimum of 0 may only mean "not negative".
  const { default: usual, minimum } = shape.keywords;
  if (usual === 0 || usual === "0") return 0;
  if (usual === 1 || usual === "1" || minimum === 1) return 1;
  if (/\b(zero|0)[ -](based|indexed)|(from|at) (zero|0)\b/i.test(description) || minimum === 0) return 0;
  return /\b(one|1)[ -](based|indexed)|(from|at) (one|1)\b/i.test(description) ? 1 : undefined;
}

/** `unproven` lets `--learn` replace it. */
function assumed({ note }: Described, paging: Paging, assumption: string): Paging {
  note("assumption", assumption, "paging");
  return { ...paging, unproven: true };
}

function noteGap({ note }: Described, gap: string): undefined {
  note("gap", gap, "paging");
}

function byParameter(described: Described, parameter: PagingParameter, signals: Partial<Paging>): Paging {
  const paging: Paging = { style: parameter.style, parameter: parameter.name, ...signals };
  if (parameter.style !== "page") return paging;
  const firstPage = firstPageOf(parameter);
  if (firstPage !== undefined) return { ...paging, firstPage };
  // A walk that follows the server's next number does not depend on it.
  if (signals.next || described.operation.stated.response === "layout") return paging;
  return assumed(
    described,
    paging,
    `${listed([parameter.name])} is taken to count from 1. If it counts from 0, set firstPage.`,
  );
}

function byCursor(
  described: Described,
  parameter: PagingParameter,
  signals: Partial<Paging>,
  records: Records,
): Paging | undefined {
  const paging = byParameter(described, parameter, signals);
  if (paging.next) return paging;
  const name = listed([parameter.name]);
  if (records.shape.properties.has("id")) {
    return assumed(
      described,
      { ...paging, cursorField: "id" },
      `${name} is taken to be the last record's id.`,
    );
  }
  return noteGap(described, `The response does not show what to send as ${name}. Set paging.`);
}

function nextFor({ style }: PagingParameter, nexts: Signal[]): Signal | undefined {
  const named = nexts.find(({ words }) => words.endsWith(style));
  const fitting = nexts.find(({ shape }) => style === "cursor" || mayBe(shape, "integer", "number"));
  return named ?? fitting;
}

function withoutParameter(
  described: Described,
  records: Records,
  signals: Partial<Paging>,
  nexts: Signal[],
): Paging | undefined {
  // The client finds out by itself whether a bare array has more pages.
  if (records.path === "" && Object.keys(signals).length === 0) return undefined;
  if (nexts.length > 0 || signals.hasMore || signals.isLast || signals.totalPages) {
    return noteGap(
      described,
      "The list is paged, but no parameter is named like a page, an offset or a cursor.",
    );
  }
  const paging: Paging = {
    style: "none",
    ...(signals.totalRecords && { totalRecords: signals.totalRecords }),
  };
  return assumed(
    described,
    paging,
    "No parameter asks for a page, so one response is taken to hold every record.",
  );
}

/** Where the specification states the paging object, only the way to ask for a page is open. */
function overStatedPaging(described: Described, parameters: PagingParameter[]): Paging | undefined {
  const contractName = described.operation.dialect.paging?.parameter;
  const parameter = parameters.find(({ name }) => name === contractName) ?? parameters[0];
  return parameter && byParameter(described, parameter, {});
}

function unstatedPaging(
  described: Described,
  parameters: PagingParameter[],
  records: Records,
): Paging | undefined {
  const allSignals = describedSignals(described);
  const signals = endSignals(allSignals, described);
  const nexts = allSignals.filter(isNext);
  const link = nexts.find(isLink);
  if (link) return { style: "link", next: link.place, ...signals };

  const parameter = parameters.find((candidate) => nextFor(candidate, nexts)) ?? parameters[0];
  const next = parameter && nextFor(parameter, nexts);
  const text = nexts.find(({ words, shape }) => words.endsWith("next") && mayBe(shape, "string"));
  if (text && !next) {
    return assumed(
      described,
      { style: "link", next: text.place, ...signals },
      `${listed([text.place])} is taken to be a URL.`,
    );
  }
  if (!parameter) return withoutParameter(described, records, signals, nexts);
  if (parameters.length > 1) {
    const names = listed(parameters.map(({ name }) => name));
    described.note(
      "assumption",
      `Of ${names}, ${listed([parameter.name])} is taken to ask for a page.`,
      "paging",
    );
  }
  const withNext = { ...(next && { next: next.place }), ...signals };
  if (parameter.style === "cursor") return byCursor(described, parameter, withNext, records);
  return byParameter(described, parameter, withNext);
}

/** Undefined if it is the contract's, or is not known. */
export function importPaging(described: Described, records: Records): Paging | undefined {
  const parameters = pagingParametersOf(described);
  const isStated = described.operation.stated.response === "layout";
  const paging = isStated
    ? overStatedPaging(described, parameters)
    : unstatedPaging(described, parameters, records);
  return paging && !isContractPaging(paging, described.operation) ? paging : undefined;
}
