// Reads what a refusal of a request asks for.
import { isObject, type Scalar, stringsIn } from "@threat-intel/model";
import { looksLikeName } from "../fields/field-names.ts";

/** A field that the server wants, and the values that it says it would take. */
export interface Demand {
  field: string;
  choices: Scalar[];
}

const NAME = String.raw`["'\x60]?([A-Za-z_][\w.]{0,60}\w|[A-Za-z])["'\x60]?`;
const DEMANDS = [
  new RegExp(String.raw`\bnull at ${NAME}`, "i"),
  new RegExp(
    String.raw`\b(?:missing|required)(?: required)? (?:field|property|parameter|key)s?:? ${NAME}`,
    "i",
  ),
  new RegExp(
    String.raw`${NAME}(?: field)?:? (?:is |are )?(?:required|missing|invalid|must|should(?! not exist)|cannot)\b`,
    "i",
  ),
  new RegExp(String.raw`\b(?:missing|invalid|needs|requires):? ${NAME}`, "i"),
];
const ORDINARY_WORD =
  /^(a|an|the|this|it|is|are|field|fields|property|body|request|input|json|data|required|enum)$/i;
const KEY_OF_A_NAME = /^(field|path|loc|param|parameter|property)$/;

function asScalar(word: string): Scalar {
  if (word === "true" || word === "false") return word === "true";
  return /^\d{1,4}$/.test(word) ? Number(word) : word;
}

function choicesIn(message: string): Scalar[] {
  if (/\bboolean\b/i.test(message)) return [true, false];
  const [, lead = "", rest = ""] =
    /\b(one of(?: the following values)?|must (?:be|equal)|expected)\b(?! one of)(.*?)(?:, received.*)?$/is.exec(
      message,
    ) ?? [];
  const quoted = [...rest.matchAll(/["'`]([\w-]{1,30})["'`]/g)].map(([, word = ""]) => word);
  if (quoted.length > 0) return quoted;
  const words = (rest.match(/[\w-]{1,30}/g) ?? []).filter((word) => word !== "or");
  const isChoice =
    /^one of/i.test(lead) || (words.length === 1 && !/^(provided|set|present|string)$/.test(`${words}`));
  return isChoice ? words.map(asScalar) : [];
}

function demandIn(message: string): Demand[] {
  const names = DEMANDS.flatMap((pattern) => pattern.exec(message)?.[1] ?? []);
  const field = names.find((name) => !ORDINARY_WORD.test(name))?.replace(/^body\./, "");
  return field ? [{ field, choices: choicesIn(message) }] : [];
}

/** Validators give their findings as sentences, as messages by field, or as objects that name a field. */
function demandsAnywhere(value: unknown): Demand[] {
  if (typeof value === "string")
    return value
      .slice(0, 1000)
      .split(/[;\n]|\. /)
      .flatMap(demandIn);
  if (Array.isArray(value)) return value.flatMap(demandsAnywhere);
  if (!isObject(value)) return [];
  const members = Object.entries(value);
  const demandFor = (field: string | undefined, about: unknown): Demand[] => {
    const messages = stringsIn(about).map((message) => message.slice(0, 1000));
    const isUnwanted = messages.some((message) =>
      /unknown|unrecogni[sz]ed|not allowed|not exist/i.test(message),
    );
    return field && !isUnwanted ? [{ field, choices: messages.flatMap(choicesIn) }] : [];
  };
  const named = members.find(([key]) => KEY_OF_A_NAME.test(key));
  if (named) return demandFor(stringsIn(named[1]).at(-1), value);
  return members.flatMap(([key, member]) => {
    const isByField =
      Array.isArray(member) && typeof member[0] === "string" && !/^(errors|message|details)$/.test(key);
    return isByField ? demandFor(key, member) : demandsAnywhere(member);
  });
}

export const demandsIn = (refusal: unknown): Demand[] =>
  demandsAnywhere(refusal).filter(({ field }) => field.split(".").every(looksLikeName));
