// Makes a profile from a provider's document.

import type { JsonObject, Model, OperationProfile, Profile } from "@threat-intel/model";
import { withinSpecification } from "../within-specification.ts";
import { noteDisagreements } from "./disagreements.ts";
import { type Described, describeOperations } from "./document/described.ts";
import { Resolver } from "./document/resolver.ts";
import { DocumentError } from "./error.ts";
import { listed, type Note } from "./notes.ts";
import { importDates } from "./sections/dates.ts";
import { importEntries, importGroupUpdate } from "./sections/entries.ts";
import { importFields } from "./sections/fields.ts";
import { importPaging } from "./sections/paging.ts";
import { importParameters } from "./sections/parameters.ts";
import { findRecords } from "./sections/records.ts";

export interface Imported {
  profile: Profile;
  notes: Note[];
  /** How many of the contract's operations the document has. */
  matched: number;
}

function importOperation(described: Described): OperationProfile | undefined {
  const { envelope, dialect, category, watchlist } = described.operation;
  const returnsEntry = watchlist?.action === "create" || watchlist?.action === "update";
  if (!category && !returnsEntry) return undefined;
  const records = findRecords(described);
  return {
    recordPath: records?.path === dialect.recordPath ? undefined : records?.path,
    paging: records && envelope === "page" ? importPaging(described, records) : undefined,
    dates: importDates(described),
    parameters: importParameters(described),
    fields: records && category ? importFields(described, records.shape) : undefined,
  };
}

export function profileFromDocument(model: Model, document: JsonObject): Imported {
  const notes: Note[] = [];
  const resolver = new Resolver(document);
  const all = describeOperations(model, resolver, notes);
  if (all.length === 0) {
    throw new DocumentError(
      "The document has none of the contract's operations. Check that it describes this API, in one file: no $ref is fetched.",
    );
  }
  for (const described of all) noteDisagreements(described);

  const sections = all.map((described) => [described.operation.id, importOperation(described)]);
  const { profile, leftOut } = withinSpecification(model, {
    version: 1,
    entries: importEntries(model, all, notes),
    groupUpdate: importGroupUpdate(all, notes),
    operations: Object.fromEntries(sections),
  });
  for (const place of leftOut) {
    const text = `Its "${place.at(-1)}" contradicts the specification, and was left out.`;
    notes.push({ kind: "disagreement", subject: `${place[1]}`, text });
  }

  if (resolver.unresolved.size > 0) {
    const references = listed([...resolver.unresolved]);
    const text = `These references lead nowhere: ${references}. Nothing is fetched, so bundle the document first.`;
    notes.push({ kind: "gap", subject: "The document", text });
  }
  return { profile, notes, matched: all.length };
}
