// Where a response has its records, or its single resource.
import { BESIDE_RECORDS, WRAPPER } from "../../names/envelopes.ts";
import { wordsOfPath } from "../../names/words.ts";
import type { Described } from "../document/described.ts";
import { isArray, type Member, mayBe, singleMembersOf } from "../document/members.ts";
import type { Shape } from "../document/shape.ts";
import { listed } from "../notes.ts";

export interface Records {
  path: string;
  /** Of one record. */
  shape: Shape;
}

const isBesideRecords = (member: Member | undefined): boolean =>
  member !== undefined && (BESIDE_RECORDS.test(wordsOfPath(member.path)) || isBesideRecords(member.parent));

function findList({ read, note }: Described, body: Shape): Records | undefined {
  const recordsOf = ({ path, shape }: Pick<Member, "path" | "shape">): Records => ({
    path,
    shape: read(shape.items),
  });
  if (isArray(body)) return recordsOf({ path: "", shape: body });
  const arrays = singleMembersOf(body, read).filter(
    (member) =>
      isArray(member.shape) && mayBe(read(member.shape.items), "object") && !isBesideRecords(member),
  );
  const usual = arrays.filter(({ path }) => WRAPPER.test(wordsOfPath(path)));
  const [chosen, ...rivals] = usual.length > 0 ? usual : arrays;
  const names = listed(arrays.map(({ path }) => path));
  if (!chosen || rivals.length > 0) {
    const problem = chosen ? `The records may be in any of ${names}` : "The response has no array of records";
    note("gap", `${problem}. Set recordPath.`, "recordPath");
    return undefined;
  }
  if (arrays.length > 1)
    note("assumption", `Of ${names}, ${listed([chosen.path])} is taken to hold the records.`, "recordPath");
  return recordsOf(chosen);
}

/** A wrapper has one object, and nothing else but what envelopes have. */
function findResource({ read, note }: Described, body: Shape): Records {
  let found: Records = { path: "", shape: body };
  const members = singleMembersOf(body, read);
  for (;;) {
    const children = members.filter(({ parent }) => parent?.path === found.path);
    const content = children.filter(({ path }) => !BESIDE_RECORDS.test(wordsOfPath(path)));
    const usual = content.find(
      ({ path, shape }) => WRAPPER.test(wordsOfPath(path)) && shape.types.includes("object"),
    );
    const lone = content.length === 1 ? content.find(({ shape }) => shape.properties.size > 0) : undefined;
    // Inside a wrapper, a field named `data` beside others is part of the resource.
    const wrapped = (found.path === "" ? usual : undefined) ?? lone;
    if (!wrapped) return found;
    if (wrapped !== usual)
      note("assumption", `${listed([wrapped.path])} is taken to be the resource itself.`, "recordPath");
    found = wrapped;
  }
}

function statedRecords({ operation, read }: Described, body: Shape): Records | undefined {
  const path = operation.dialect.recordPath;
  const shape = path ? singleMembersOf(body, read).find((member) => member.path === path)?.shape : body;
  if (!shape || isArray(shape) !== operation.isList) return undefined;
  return { path, shape: operation.isList ? read(shape.items) : shape };
}

export function findRecords(described: Described): Records | undefined {
  const { operation, responseBody, note } = described;
  const isStated = operation.stated.response === "layout";
  const isDescribed = responseBody && (isArray(responseBody) || responseBody.properties.size > 0);
  if (!isDescribed) {
    if (!isStated && operation.category) note("gap", "The document does not describe the response.");
    return undefined;
  }
  if (isStated) return statedRecords(described, responseBody);
  if (operation.isList) return findList(described, responseBody);
  if (!isArray(responseBody)) return findResource(described, responseBody);
  note("disagreement", "The response is an array, and the contract has a single resource.");
  return undefined;
}
