/** A longer cell pushes the rest of its own row aside, not the whole column. */
const MAX_COLUMN_WIDTH = 48;

export function columnWidths(rows: string[][]): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.max(widths[column] ?? 0, Math.min(cell.length, MAX_COLUMN_WIDTH));
    }
  }
  return widths;
}

export function layOutTable(rows: string[][], widths = columnWidths(rows)): string {
  const padded = (row: string[]): string[] => row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
  return rows.map((row) => `${padded(row).join("  ").trimEnd()}\n`).join("");
}
