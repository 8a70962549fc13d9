// What one cell means, and how a value is written so that it reads back the same.
import { unguardCell } from "@threat-intel/text/csv";
import { tidy } from "@threat-intel/text/fold";
import { quoted } from "../text.ts";
import { parseValue, RETYPE_AS_TEXT } from "../values.ts";
import type { Cell } from "./table.ts";

const MAX_CELL_LENGTH = 2000;
/** Stands for a formula that was never calculated. */
export const NO_STORED_VALUE = "#NO_STORED_VALUE!";
/** A list, since a hashtag such as #SALE! has the same form. A CSV file has them in the spreadsheet's language. */
const ERROR_WORDS = [
  "REF|VALUE|NAME|NUM|NULL|DIV/0|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON|EXTERNAL|TIMEOUT",
  "BEZUG|WERT|ZAHL|ÜBERLAUF|NOM|NOMBRE|NUL|VALEUR|VALOR|NULO|NOME|NÚM|RIF|VALORE|VERW|WAARDE|NAAM|GETAL|DEEL/0",
  "ADR|ARG|NAZWA|LICZBA|DZIEL/0|REFERENS|VÄRDEFEL|NAMN|NAVN|VERDI|VÆRDI|BAŞV|DEĞER|ССЫЛКА|ЗНАЧ|ИМЯ|ЧИСЛО|ДЕЛ/0",
].join("|");
const SPREADSHEET_ERROR = new RegExp(
  `^(#(N/[AD]|NV|Н/Д|#+)|#[¡¿]?(${ERROR_WORDS})[!?]|#ERROR.*|Err:\\d{3})$`,
);

export interface CellValue {
  value: string;
  /** Why the value cannot be created. An entry that already has it is kept. */
  invalidReason?: string;
}

/** What is wrong with a cell of any column, if anything. `role` names the column. */
export function cellProblem(role: string, { text, type }: Cell): string | undefined {
  if (text.length > MAX_CELL_LENGTH)
    return `the ${role} is over ${MAX_CELL_LENGTH} characters long. Shorten it`;
  const tidied = tidy(text);
  if (!tidied) return `the ${role} is empty. Fill it in, or remove the row`;
  if (/[\r\n]/.test(text.trim()))
    return `the ${role} holds a line break. Give each entry a row, and check the quotes`;
  if (/[\p{Cc}\ufffd]/u.test(tidied)) {
    return `the ${role} holds a damaged character, from a wrong encoding. Correct it, and save the file as "CSV UTF-8", or name its encoding with --encoding`;
  }
  if (tidied === NO_STORED_VALUE) {
    return `the ${role} is a formula with no stored value. Open the workbook in a spreadsheet, and save it again`;
  }
  if (SPREADSHEET_ERROR.test(tidied))
    return `the ${role} is the spreadsheet error ${tidied}. Correct the cell`;
  if (type === "date") return `the ${role} is stored as a date (${text}). ${RETYPE_AS_TEXT}`;
  if (type === "number" && !/^\d{1,15}$/.test(text)) {
    return `the ${role} is stored as a number, which may have lost digits. ${RETYPE_AS_TEXT}`;
  }
  return undefined;
}

/** A card number in the BIN column is masked even if it is mistyped. */
function quotedValue(kind: string, value: string): string {
  const digits = value.replace(/\D/g, "");
  if (kind !== "bin" || digits.length < 13) return quoted(value);
  return quoted(digits.slice(0, 6).padEnd(digits.length - 4, "*") + digits.slice(-4));
}

/** The value, or what is wrong with it. An apostrophe before an invalid value marks it as one to keep. */
export function readValue(kind: string, cell: Cell): CellValue | string {
  const text = tidy(cell.text);
  if (kind === "bin" && cell.type === "number" && ![6, 8].includes(text.length)) {
    const cause = "is a number cell that does not have 6 or 8 digits, so it may have lost leading zeros";
    return `${quotedValue(kind, text)} ${cause}. ${RETYPE_AS_TEXT}`;
  }
  const whole = parseValue(kind, unguardCell(text));
  const unmarked = text.startsWith("'") ? parseValue(kind, text.slice(1)) : undefined;
  if (unmarked && (unmarked.problem || whole.problem)) {
    const { value, problem } = unmarked;
    return { value, invalidReason: problem && `${quotedValue(kind, value)} ${problem}` };
  }
  return whole.problem ? `${quotedValue(kind, whole.value)} ${whole.problem}` : { value: whole.value };
}

export const readGroup = ({ text }: Cell): string => unguardCell(tidy(text));

/** `guard` protects text that the file's format would otherwise run or alter. */
export function valueCell(kind: string, value: string, guard: (text: string) => string): string {
  const text = tidy(value);
  return parseValue(kind, text).problem ? `'${text}` : guard(text);
}
