import { looksLikeNumber } from './balance';
import { quote, SnapshotError } from './error';
import type { Row } from './rows';
import { looksLikeWallet } from './wallet';

/** A column given by its heading, or by its position counted from 1. */
export interface ColumnChoices {
  readonly walletColumn?: string | undefined;
  readonly balanceColumn?: string | undefined;
  readonly accountColumn?: string | undefined;
}

export interface Columns {
  readonly wallet: number;
  readonly balance: number;
  /** The token account, which tells one holder's rows apart. */
  readonly account: number | undefined;
  readonly mint: number | undefined;
}

/** The headings and the first rows of a list. */
export interface Table {
  readonly header: Row | undefined;
  readonly data: readonly Row[];
  readonly width: number;
  /** Where to point when a column is in doubt. */
  readonly line: number | undefined;
}

export const SAMPLE_ROWS = 200;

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
  headings: [
    /\bmst\b/,
    /\bui amount string$/,
    /\bui amount$/,
    /\b(balance|amount|quantity|qty|holding)s?\b/,
  ],
  never:
    /%|\b(percent(age)?|pct|share|usd[ct]?|sol|lamports|rank|index|id|decimals|date|slot|delegated)\b/,
  fits: looksLikeNumber,
};
/** By preference. "Token address" is not among them: explorers call the mint that. */
const ACCOUNT_HEADINGS = [
  /\b(token account|ata)\b/,
  /^(account|account address|address|pub(lic)? ?key)$/,
];
const MINT_HEADINGS = [/^(token )?mint( address)?$/];

export function findColumns(table: Table, choices: ColumnChoices): Columns {
  const wallet = findColumn(WALLET, choices.walletColumn, table, -1);
  const balance = findColumn(BALANCE, choices.balanceColumn, table, wallet);
  const names = table.header?.cells.map(words) ?? [];
  const beside = (headings: readonly RegExp[]): number | undefined =>
    headings
      .map((heading) =>
        names.findIndex((name, at) => at !== wallet && at !== balance && heading.test(name)),
      )
      .find((at) => at >= 0);
  const { accountColumn } = choices;
  const account =
    accountColumn === undefined
      ? beside(ACCOUNT_HEADINGS)
      : chosenColumn(accountColumn, '--account-column', table);
  return { wallet, balance, account, mint: beside(MINT_HEADINGS) };
}

/** A heading as lower-case words: `uiAmount` and `UI_AMOUNT` are both "ui amount". */
export function words(heading: string): string {
  return heading
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\d%]+/gu, ' ')
    .trim();
}

export function isHeader({ cells }: Row): boolean {
  if (cells.some((cell) => looksLikeWallet(cell) && /\d/.test(cell))) return false;
  const wallets = headedAs(WALLET, cells);
  return wallets.length > 0 && headedAs(BALANCE, cells).some((at) => !wallets.includes(at));
}

function headedAs(kind: ColumnKind, cells: readonly string[]): number[] {
  const names = cells.map(words);
  for (const heading of kind.headings) {
    const found = names.flatMap((n, at) => (heading.test(n) && !kind.never.test(n) ? [at] : []));
    if (found.length > 0) return found;
  }
  return [];
}

function chosenColumn(choice: string, flag: string, { header, width, line }: Table): number {
  const names = header?.cells.map(words) ?? [];
  const at = /^\d+$/.test(choice) ? Number(choice) - 1 : names.indexOf(words(choice));
  if (at >= 0 && at < width) return at;
  throw new SnapshotError(`there is no column ${quote(choice)} for ${flag}.`, line);
}

function findColumn(
  kind: ColumnKind,
  choice: string | undefined,
  table: Table,
  taken: number,
): number {
  const headings = table.header?.cells ?? [];
  const flag = `--${kind.noun}-column`;
  if (choice !== undefined) return chosenColumn(choice, flag, table);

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
