import Papa from 'papaparse';
import type { ReportTable } from './report';

/** What a spreadsheet would run as a formula, or turn into a number. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@]|^[\t\r]|^[\d.,]+(e\d+)?$/i;

/** A table for a spreadsheet. Text that one would misread gets an apostrophe before it. */
export function toCsv({ columns, textColumns, rows }: ReportTable): string {
  const asText = (cell: string): string => (NOT_TAKEN_AS_TEXT.test(cell) ? `'${cell}` : cell);
  // Papa's own guard would take every column, and make the figures text too.
  const data = rows.map((row) => row.map((cell, at) => (at < textColumns ? asText(cell) : cell)));
  const csv = Papa.unparse([columns.map(asText), ...data]);
  // Without the byte-order mark, Excel does not read the file as UTF-8.
  return `\uFEFF${csv}\r\n`;
}
