// Whether card records hide their numbers, and belong to the BIN that was asked for.
import type { Operation, Parameter } from "@threat-intel/model";
import type { Exchange } from "../../http/exchange.ts";
import { EMPTY_LIST } from "../../http/expect.ts";
import { fail, skip, warn } from "../../http/outcome.ts";
import { fieldOf, recordsIn } from "../../json.ts";
import type { Check } from "../check.ts";
import { responseCheck } from "../response-check.ts";
import { findFullNumbers } from "./full-numbers.ts";
import { judgeMask, type Mask, visibleRuns } from "./masking.ts";

const spec = "Part 2, Payment card record";

function placedRecords({ request: { operation }, json }: Exchange): { record: unknown; place: string }[] {
  if (!operation.isList) return [{ record: fieldOf(json, "data"), place: "data" }];
  const records = recordsIn(operation, json).map((record, index) => ({ record, place: `data[${index}]` }));
  return records.length > 0 ? records : skip(EMPTY_LIST);
}

function numbersIn(exchange: Exchange, field: string): { number: string; path: string }[] {
  const numbers = placedRecords(exchange).flatMap(({ record, place }) => {
    const number = fieldOf(record, field);
    return typeof number === "string" ? { number, path: `${place}.${field}` } : [];
  });
  return numbers.length > 0 ? numbers : skip(`records not checked: none has a ${field}`);
}

const masked = (operation: Operation, field: string, mask: Mask): Check =>
  responseCheck(`records/masked-${field}`, operation, {
    expected: `Of \`${field}\`, only the first ${mask.first} and the last ${mask.last} digits show`,
    spec,
    inspectsEveryResponse: true,
    inspect(exchange) {
      const numbers = numbersIn(exchange, field);
      const digitsOf = (number: string): number => visibleRuns(number).join("").length;
      const open = numbers.find(({ number }) => judgeMask(number, mask) === "too-much");
      if (open) {
        fail(
          `${open.path} must be masked; it shows ${digitsOf(open.number)} digits, some from the middle`,
          exchange,
        );
      }
      const hidden = numbers.find(({ number }) => judgeMask(number, mask) === "too-little");
      if (hidden) warn(`${hidden.path} shows only ${digitsOf(hidden.number)} digits`, exchange);
    },
  });

const noFullNumber = (operation: Operation, maskedField: string): Check =>
  responseCheck("records/no-full-number", operation, {
    expected: "No other field of a card record holds a full card number",
    spec,
    inspectsEveryResponse: true,
    inspect(exchange) {
      const found = placedRecords(exchange).flatMap(({ record, place }) =>
        findFullNumbers(record, maskedField, operation.success.statedRecord).map((each) => ({
          ...each,
          place,
        })),
      );
      const certain = found.find(({ isCertain }) => isCertain);
      if (certain) fail(`${certain.place}.${certain.field} holds a full card number`, exchange);
      if (found[0])
        warn(`${found[0].place}.${found[0].field} holds what may be a full card number`, exchange);
    },
  });

function ofAskedBin(operation: Operation, field: string, { name, example }: Parameter): Check {
  /** The place of a card that differs from what was asked for, within so many digits. */
  function strangerIn(exchange: Exchange, length?: number): string | undefined {
    const asked = exchange.request.params?.[name]?.slice(0, length) ?? "";
    const starts = numbersIn(exchange, field)
      .map(({ number, path }) => ({ path, digits: visibleRuns(number)[0] ?? "" }))
      .filter(({ digits }) => /^\d+$/.test(digits));
    if (starts.length === 0 || !/^\d+$/.test(asked)) skip(`no leading digits show in ${field}`);
    return starts.find(({ digits }) => !digits.startsWith(asked) && !asked.startsWith(digits))?.path;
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
      return [
        masked(operation, field, mask),
        noFullNumber(operation, field),
        ...(bin ? [ofAskedBin(operation, field, bin)] : []),
      ];
    },
  );
}
