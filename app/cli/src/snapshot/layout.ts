import { looksLikeNumber } from './balance';
import { quote, SnapshotError } from './error';
import { type Delimiter, DELIMITERS, firstRows, type Row } from './rows';
import { looksLikeWallet } from './wallet';

/** A column given by its heading, or by its position counted from 1. */
export interface ColumnChoices {
  readonly walletColumn?: string | undefined;
  readonly balanceColumn?: string | undefined;
}

export interface Layout {
  readonly delimiter: Delimiter;
  readonly header: Row | undefined;
  readonly firstLine: number;
  /** How many cells a row has, not counting empty ones at its end. */
  readonly width: number;
  readonly wallet: number;
  readonly balance: number;
}

interface ColumnKind {
  readonly noun: 'wallet' | 'balance';
  /** Headings by preference: an explorer's "address" is a token account if "owner" is beside it. */
  readonly headings: readonly RegExp[];
  readonly never: RegExp;
  readonly fits: (cell: string) => boolean;
}

const WALLET: ColumnKind = {
  noun: 'wallet',
  headings: [/\b(wallet|owner|holder|recipient)s?\b/, /\b(address|addr|account|pub(lic)? ?key)\b/],
  never: /\b(token (account|address)|mint|contract|ata|program|balance|name|label|tag)\b/,
  fits: looksLikeWallet,
};
const BALANCE: ColumnKind = {
  noun: 'balance',
  headings: [/\bmst\b/, /\bui amount$/, /\b(balance|amount|quantity|qty|holding)s?\b/],
  never: /%|\b(percent(age)?|pct|share|usd[ct]?|sol|lamports|rank|index|id|decimals|date|slot)\b/,
  fits: looksLikeNumber,
};
const SAMPLE_ROWS = 200;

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
  const table = { header, data, width, line: (header ?? first).line };
  const wallet = findColumn(WALLET, choices.walletColumn, table, -1);
  const balance = findColumn(BALANCE, choices.balanceColumn, table, wallet);
  // Sorting a sheet can leave its headings among the holders.
  const holder = rows.find(
    ({ cells }) => looksLikeWallet(cells[wallet] ?? '') && looksLikeNumber(cells[balance] ?? ''),
  );
  return {
    delimiter,
    header,
    firstLine: Math.min(first.line, holder?.line ?? Infinity),
    width: header && named >= 0 ? widthOf(header) : width,
    wallet,
    balance,
  };
}

export function widthOf({ cells }: Row): number {
  let width = cells.length;
  while (cells[width - 1] === '') width--;
  return width;
}

/** A heading as lower-case words: `uiAmount` and `UI_AMOUNT` are both "ui amount". */
export function words(heading: string): string {
  return heading
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\d%]+/gu, ' ')
    .trim();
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
      ? 'this is not a table. Save the list as CSV, with a wallet and a balance on each line.'
      : 'expected a Solana address and its balance on each line, split by a comma, semicolon or tab.',
    first.line,
  );
}

function isHeader({ cells }: Row): boolean {
  if (cells.some((cell) => looksLikeWallet(cell) && /\d/.test(cell))) return false;
  const wallets = headedAs(WALLET, cells);
  return wallets.length > 0 && headedAs(BALANCE, cells).some((at) => !wallets.includes(at));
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

function headedAs(kind: ColumnKind, cells: readonly string[]): number[] {
  const names = cells.map(words);
  for (const heading of kind.headings) {
    const found = names.flatMap((n, at) => (heading.test(n) && !kind.never.test(n) ? [at] : []));
    if (found.length > 0) return found;
  }
  return [];
}

interface Table {
  readonly header: Row | undefined;
  readonly data: readonly Row[];
  readonly width: number;
  readonly line: number;
}

function findColumn(
  kind: ColumnKind,
  choice: string | undefined,
  table: Table,
  taken: number,
): number {
  const headings = table.header?.cells ?? [];
  const flag = `--${kind.noun}-column`;
  if (choice !== undefined) {
    const at = /^\d+$/.test(choice)
      ? Number(choice) - 1
      : headings.map(words).indexOf(words(choice));
    if (at >= 0 && at < table.width) return at;
    throw new SnapshotError(`there is no column ${quote(choice)} for ${flag}.`, table.line);
  }

  const filled = Array.from({ length: table.width }, (_, at) => at).filter(
    (at) =>
      at !== taken &&
      !kind.never.test(words(headings[at] ?? '')) &&
      table.data.some((row) => kind.fits(row.cells[at] ?? '')),
  );
  const named = headedAs(kind, headings).filter((at) => at !== taken);
  const namedAndFilled = named.filter((at) => filled.includes(at));
  const unnamed = filled.filter((at) => !countsRows(table.data, at));
  const found = [namedAndFilled, named, unnamed, filled].find((list) => list.length > 0) ?? [];

  const [only, second] = found;
  if (only === undefined) {
    throw new SnapshotError(`the ${kind.noun} is missing: no column holds one.`, table.line);
  }
  if (second === undefined) return only;
  const names = found.map((at) => (headings[at] ? quote(headings[at]) : String(at + 1)));
  throw new SnapshotError(
    `columns ${names.join(' and ')} could each be the ${kind.noun}. Choose one with ${flag}.`,
    table.line,
  );
}

/** True for a column of row numbers, from 0 or 1. */
function countsRows(rows: readonly Row[], at: number): boolean {
  return [0, 1].some((from) => rows.every((row, n) => row.cells[at] === String(from + n)));
}
