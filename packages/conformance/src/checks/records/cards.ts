// Whether card records hide their numbers, and belong to the BIN that was asked for.
import type { Operation, Parameter } from "@threat-intel/model";
import { type Exchange, oncePerExchange } from "../../http/exchange.ts";
import { EMPTY_LIST } from "../../http/expect.ts";
import { fail, skip, warn } from "../../http/outcome.ts";
import { fieldOf, recordsIn } from "../../json.ts";
import type { Check } from "../check.ts";
import { responseCheck } from "../response-check.ts";
import { findFullNumbers } from "./full-numbers.ts";
import { judgeMask, type Mask, visibleRuns } from "./masking.ts";

const spec = "Part 2, Payment card record";

interface CardNumber {
  /** Its record's place in the body. */
  index: number;
  /** The digits that show. */
  runs: string[];
}

/** The masked field, and its value in each record that has one. */
interface MaskedField {
  field: string;
  numbersIn(exchange: Exchange): CardNumber[];
}

function cardsIn({ request: { operation }, json }: Exchange): unknown[] {
  const records = operation.isList ? recordsIn(operation, json) : [fieldOf(json, "data")];
  return records.length > 0 ? records : skip(EMPTY_LIST);
}

const pathOf = ({ isList }: Operation, index: number, field: string): string =>
  `data${isList ? `[${index}]` : ""}.${field}`;

const maskedFieldNamed = (field: string): MaskedField => ({
  field,
  numbersIn: oncePerExchange((exchange) => {
    const numbers: CardNumber[] = [];
    for (const [index, record] of cardsIn(exchange).entries()) {
      const number = fieldOf(record, field);
      if (typeof number === "string") numbers.push({ index, runs: visibleRuns(number) });
    }
    return numbers.length > 0 ? numbers : skip(`records not checked: none has a ${field}`);
  }),
});

const masked = (operation: Operation, { field, numbersIn }: MaskedField, mask: Mask): Check =>
  responseCheck(`records/masked-${field}`, operation, {
    expected: `Of \`${field}\`, only the first ${mask.first} and the last ${mask.last} digits show`,
    spec,
    inspectsEveryResponse: true,
    inspect(exchange) {
      const wrong = numbersIn(exchange).filter(({ runs }) => judgeMask(runs, mask) !== "right");
      const open = wrong.find(({ runs }) => judgeMask(runs, mask) === "too-much");
      const worst = open ?? wrong[0];
      if (!worst) return;
      const [path, digits] = [pathOf(operation, worst.index, field), worst.runs.join("").length];
      if (open) fail(`${path} must be masked; it shows ${digits} digits, some from the middle`, exchange);
      warn(`${path} shows only ${digits} digits`, exchange);
    },
  });

const noFullNumber = (operation: Operation, maskedField: string): Check =>
  responseCheck("records/no-full-number", operation, {
    expected: "No other field of a card record holds a full card number",
    spec,
    inspectsEveryResponse: true,
    inspect(exchange) {
      const found = cardsIn(exchange).flatMap((record, index) =>
        findFullNumbers(record, maskedField, operation.success.statedRecord).map(({ field, isCertain }) => ({
          path: pathOf(operation, index, field),
          isCertain,
        })),
      );
      const certain = found.find(({ isCertain }) => isCertain);
      if (certain) fail(`${certain.path} holds a full card number`, exchange);
      if (found[0]) warn(`${found[0].path} holds what may be a full card number`, exchange);
    },
  });

function ofAskedBin(
  operation: Operation,
  { field, numbersIn }: MaskedField,
  { name, example }: Parameter,
): Check {
  /** The place of a card that differs from what was asked for, within so many digits. */
  function strangerIn(exchange: Exchange, length?: number): string | undefined {
    const asked = exchange.request.params?.[name]?.slice(0, length) ?? "";
    const readable = numbersIn(exchange).filter(({ runs: [start = ""] }) => /^\d+$/.test(start));
    if (readable.length === 0 || !/^\d+$/.test(asked)) skip(`no leading digits show in ${field}`);
    const stranger = readable.find(
      ({ runs: [start = ""] }) => !start.startsWith(asked) && !asked.startsWith(start),
    );
    return stranger && pathOf(operation, stranger.index, field);
  }
  return responseCheck("records/filter", operation, {
    expected: `Every \`${field}\` begins with the \`${name}\` that was asked for`,
    spec: "Part 4, Dataleaks",
    inspect(exchange) {
      const stranger = strangerIn(exchange);
      if (stranger) fail(`${stranger} is of another ${name}`, exchange);
    },
    doubt: (exchange) =>
      !strangerIn(exchange, `${example}`.length) &&
      `but the server may have cut the ${name} to a watched one`,
  });
}

export function cardChecks(operation: Operation): Check[] {
  // A number's visible start can be compared with a scoped parameter that is a run of digits: the BIN.
  const bin = operation.parameters.find(({ scope, example }) => scope && /^\d+$/.test(`${example}`));
  return Object.entries(operation.success.statedRecord.properties ?? {}).flatMap(
    ([field, { "x-masked": mask }]) => {
      if (!mask) return [];
      const numbers = maskedFieldNamed(field);
      return [
        masked(operation, numbers, mask),
        noFullNumber(operation, field),
        ...(bin ? [ofAskedBin(operation, numbers, bin)] : []),
      ];
    },
  );
}
