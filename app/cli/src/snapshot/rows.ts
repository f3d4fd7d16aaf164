import Papa from 'papaparse';

import { SnapshotError } from './error';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** The row has a quotation mark that does not pair up, so its cells cannot be trusted. */
  readonly brokenQuotes: boolean;
}

/** In order of preference: a comma is often a decimal mark in files that use one of the others. */
export const DELIMITERS = ['\t', ';', '|', ',', ' '] as const;
export type Delimiter = (typeof DELIMITERS)[number];

/** Calls `visit` with each row that is neither blank nor a comment, until it returns `false`. */
export function forEachRow(text: string, delimiter: Delimiter, visit: (row: Row) => boolean): void {
  const source = prepare(text, delimiter);
  let line = 1;
  let scanned = 0;
  Papa.parse<string[]>(source, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before the first row, even when only a few are wanted.
    fastMode: false,
    step({ data, errors, meta }, parser): void {
      const row = { line, cells: data.map(clean), brokenQuotes: errors.length > 0 };
      for (; scanned < meta.cursor; line++) scanned = source.indexOf('\n', scanned) + 1 || Infinity;
      if (!isFiller(row.cells) && !visit(row)) parser.abort();
    },
  });
}

export function firstRows(text: string, delimiter: Delimiter, count: number): Row[] {
  const rows: Row[] = [];
  forEachRow(text.slice(0, 256 * 1024), delimiter, (row) => rows.push(row) < count);
  return rows;
}

/** Refuses a list with too many lines before any of them is parsed. */
export function checkLineCount(text: string, maxRows: number): void {
  const titlesAndNotes = 100;
  const filledLine = /\S[^\n]*/g;
  for (let count = 1; filledLine.test(text); count++) {
    if (count > maxRows + titlesAndNotes) {
      throw new SnapshotError(
        `the list has more than ${maxRows.toLocaleString('en')} rows, which is the limit. ` +
          'Remove the balances that are too small to count.',
      );
    }
  }
}

/** Makes hand-aligned text parse as CSV: padding is neither an empty cell nor part of a quote. */
function prepare(text: string, delimiter: Delimiter): string {
  if (delimiter === ' ') return text.replace(/[ \t\u00a0]+/g, ' ').replace(/^ | $/gm, '');
  return text.includes(' "')
    ? text.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"')
    : text;
}

/** Drops padding and the wrappers that keep a spreadsheet from reformatting a cell. */
function clean(cell: string): string {
  const text = cell.trim();
  if (text.startsWith('```') || !/^[='`\u2018\u201c\u201e]/.test(text)) return text;
  return text.replace(/^=?['"`\u2018\u201c\u201e]\s*|\s*['"`\u2019\u201c\u201d]$/g, '');
}

function isFiller(cells: readonly string[]): boolean {
  // eslint-disable-next-line no-control-regex -- DOS tools end a file with Ctrl-Z.
  const ruleOrBlank = /^(?:[-=+:_| ]{3,}|\u001a)?$/;
  // "#" alone heads a column of row numbers, and "#N/A" is a failed formula, not a comment.
  const comment = /^(?:#[#\s]|\/\/|```)/;
  return cells.every((cell) => ruleOrBlank.test(cell)) || comment.test(cells[0] ?? '');
}
