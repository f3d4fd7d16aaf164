import { looksLikeNumber } from './balance';
import { type ColumnChoices, type Columns, findColumns, isHeader, SAMPLE_ROWS } from './columns';
import { SnapshotError } from './error';
import { type Delimiter, DELIMITERS, firstRows, type Row } from './rows';
import { looksLikeWallet } from './wallet';

export interface Layout extends Columns {
  readonly delimiter: Delimiter;
  readonly header: Row | undefined;
  readonly firstLine: number;
  /** How many cells a row has, not counting empty ones at its end. */
  readonly width: number;
}

/** Works out the delimiter, where the list begins and which columns matter. */
export function detectLayout(text: string, choices: ColumnChoices): Layout {
  const { delimiter, rows } = detectDelimiter(text);
  const named = rows.findIndex(isHeader);
  const start = named >= 0 ? named + 1 : firstDataRow(rows);
  const data =
    start < rows.length ? rows.slice(start) : rows.filter((row) => row.cells.some(looksLikeWallet));
  const [first] = data;
  if (!first) throw new SnapshotError('no wallet follows the headings.', rows.at(-1)?.line);

  // Headings in another language are still headings; a title is too short to be.
  const above = rows[start - 1];
  const header = above && widthOf(above) > 1 ? above : undefined;
  const width = Math.max(header ? widthOf(header) : 0, commonWidth(data));
  const columns = findColumns({ header, data, width, line: (header ?? first).line }, choices);
  const { wallet, balance } = columns;
  // Sorting a sheet can leave its headings among the holders.
  const holder = rows.find(
    ({ cells }) => looksLikeWallet(cells[wallet] ?? '') && looksLikeNumber(cells[balance] ?? ''),
  );
  return {
    ...columns,
    delimiter,
    header,
    firstLine: Math.min(first.line, holder?.line ?? Infinity),
    width: header && named >= 0 ? widthOf(header) : width,
  };
}

export function widthOf({ cells }: Row): number {
  let width = cells.length;
  while (cells[width - 1] === '') width--;
  return width;
}

function detectDelimiter(text: string): { delimiter: Delimiter; rows: Row[] } {
  const candidates = DELIMITERS.map((delimiter) => {
    const rows = firstRows(text, delimiter, SAMPLE_ROWS);
    const fitting = rows.filter(
      (row) => isHeader(row) || (row.cells.length > 1 && row.cells.some(looksLikeWallet)),
    );
    // Any title splits on spaces, so they win only by finding more wallets.
    return {
      delimiter,
      rows,
      score: fitting.filter((r) => delimiter !== ' ' || !isHeader(r)).length,
    };
  });
  const best = candidates.reduce((a, b) => (b.score > a.score ? b : a));
  if (best.score > 0) return best;

  const [first] = best.rows;
  if (!first) throw new SnapshotError('the file is empty.', 1);
  throw new SnapshotError(
    /^\s*[[{<]/.test(text)
      ? 'this is not a table. Save the list as CSV or JSON, with a wallet and a balance on each line.'
      : 'expected a Solana address and its balance on each line, split by a comma, semicolon or tab.',
    first.line,
  );
}

/** The first row with an address, or a row above it whose address is too broken to look like one. */
function firstDataRow(rows: readonly Row[]): number {
  let start = rows.findIndex((row) => row.cells.some(looksLikeWallet));
  while (rows[start - 1]?.cells.some(looksLikeNumber)) start--;
  return start;
}

function commonWidth(rows: readonly Row[]): number {
  return rows.map(widthOf).sort((a, b) => a - b)[Math.floor(rows.length / 2)] ?? 0;
}
