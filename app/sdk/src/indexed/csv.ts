import Papa from 'papaparse';
import type { ReportTable } from './report';

/** What a spreadsheet would run as a formula, or turn into a number. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@]|^[\t\r]|^[\d.,]+(e\d+)?$/i;

/** A table for a spreadsheet. Text that one would misread gets an apostrophe before it. */
export function toCsv({ columns, textColumns, rows }: ReportTable): string {
  // Papa guards only strings, so a figure goes in as an object.
  const data = rows.map((row) =>
    row.map((cell, at) => (at < textColumns ? cell : { toString: (): string => cell })),
  );
  const csv = Papa.unparse([columns, ...data], { escapeFormulae: NOT_TAKEN_AS_TEXT });
  // Without the byte-order mark, Excel does not read the file as UTF-8.
  return `\uFEFF${csv}\r\n`;
}
