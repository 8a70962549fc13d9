// The ways in which editors, shells and spreadsheets damage a value.
import iconv from "iconv-lite";
import { isAscii } from "../text.ts";
import { RETYPE_AS_TEXT } from "../values.ts";

export interface DamagedCopy {
  text: string;
  cause: string;
}

/** What Excel, PowerShell and editors use when they do not use UTF-8. iconv-lite knows them by these names. */
const WESTERN = ["Windows-1252", "CP437", "CP850"];
const ENCODINGS = [
  ...WESTERN,
  ...[1250, 1251, 1253, 1254, 1255, 1256, 1257].map((codePage) => `Windows-${codePage}`),
  ...["CP852", "CP866", "ISO-8859-2", "KOI8-R", "Macintosh", "Shift_JIS", "GBK", "Big5", "EUC-KR", "ASCII"],
];

/** What UTF-8 looks like when it is read in another encoding. No real word has these pairs. */
const GARBLED: [sign: RegExp, cause: string][] = [
  [/[ÃÅÄ][¡-¿]|Ã[ƒ‚„‡‰˜œŸ]|Å‚|â€|(?:[ÐÑÎÏ×ØÙ][¡-¿Œ-ƒˆ˜–-™]){2}/, "UTF-8 that was read as Windows-1252"],
  [
    /[├┼╨╤][^\0-\x7f─]|ΓÇ|ÔÇ/,
    "UTF-8 that was read as CP437 or CP850, as PowerShell 5.1 does with redirected output",
  ],
];

export function* misreadCopies(text: string): Generator<DamagedCopy> {
  if (isAscii(text)) return;
  for (const encoding of ENCODINGS) {
    yield { text: iconv.decode(Buffer.from(text), encoding), cause: `UTF-8 that was read as ${encoding}` };
  }
  for (const encoding of ENCODINGS) {
    const saved = iconv.encode(text, encoding);
    const lossy = iconv.decode(saved, encoding);
    if (lossy !== text)
      yield { text: lossy, cause: `saved in an encoding that lacks its letters, such as ${encoding}` };
    if (isAscii(lossy)) continue;
    for (const reading of WESTERN) {
      yield { text: iconv.decode(saved, reading), cause: `saved as ${encoding}, and read as ${reading}` };
    }
  }
}

/** Windows saves a letter that its encoding lacks as the nearest one that it has. */
function nearestWestern(text: string): string {
  const unaccented = (letter: string): string =>
    ({ ł: "l", Ł: "L", đ: "d", Đ: "D", ı: "i" })[letter] ?? letter.normalize("NFD").charAt(0);
  return text.replace(/[\u0100-\u015f\u0162-\u017c]/g, unaccented);
}

/** Copies that may also be an edit that the user meant. */
export function* simplifiedCopies(text: string): Generator<DamagedCopy> {
  yield { text: nearestWestern(text), cause: "its accents were lost in an encoding that lacks them" };
  if (!/^\d[\d.]*$/.test(text)) return;
  const cause = (loss: string): string =>
    `a spreadsheet took it for a number, and lost ${loss}. ${RETYPE_AS_TEXT}`;
  for (const separator of ["", ",", " "])
    yield { text: text.replaceAll(".", separator), cause: cause("its dots") };
  if (!Number.isNaN(Number(text))) yield { text: String(Number(text)), cause: cause("zeros") };
  for (const decimals of [2, 3, 4, 5]) {
    const rounded = Number(text.replaceAll(".", "")).toExponential(decimals);
    for (const mark of [".", ","]) yield { text: rounded.replace(".", mark), cause: cause("digits") };
  }
}

/** For text that is garbled on its face, whatever the account holds. */
export function garbledProblem(text: string): string | undefined {
  const [, cause] = GARBLED.find(([sign]) => sign.test(text)) ?? [];
  return cause && `has garbled letters (${cause})`;
}
