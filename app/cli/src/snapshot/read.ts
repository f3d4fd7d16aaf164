import { type DecimalMark, looksLikeNumber, readBalance, type Readings } from './balance';
import { decodeText } from './decode';
import { quote, SnapshotError } from './error';
import { type ColumnChoices, detectLayout, type Layout, widthOf, words } from './layout';
import { checkLineCount, forEachRow, type Row } from './rows';
import { readWallet } from './wallet';

export const MAX_ROWS = 2_000_000;
export const MAX_BYTES = 400_000_000;

export interface ReadOptions extends ColumnChoices {
  readonly decimalMark?: DecimalMark | undefined;
  /** The balances are in base units of a token with this many decimals. */
  readonly decimals?: number | undefined;
}

/** Columns and not a list of objects, so that a million holders fit in little memory. */
export interface Holders {
  readonly wallets: readonly string[];
  /** Each wallet's 32 bytes, end to end. */
  readonly addressBytes: Buffer;
  /** Scaled by `BALANCE_DECIMALS`. */
  readonly balances: readonly bigint[];
  /** Totals and notes, which hold no address. */
  readonly skippedLines: readonly number[];
}

/** Reads a balance list, or throws a `SnapshotError` for the first line that is in doubt. */
export function readHolders(file: Buffer, options: ReadOptions = {}): Holders {
  const text = decodeText(file);
  checkLineCount(text, MAX_ROWS);
  const layout = detectLayout(text, options);
  if (options.decimals === undefined) refuseBaseUnits(layout);

  const lineOfWallet = new Map<string, number>();
  const addressBytes = Buffer.allocUnsafe(text.length + 32);
  const balances = new BalanceColumn(options);
  const skippedLines: number[] = [];

  forEachRow(text, layout.delimiter, (row) => {
    if (row.line < layout.firstLine) return true;
    if (row.brokenQuotes) throw new SnapshotError('a quotation mark is not closed.', row.line);
    if (isRemark(row, layout)) return skippedLines.push(row.line) > 0;
    refuseSplitBalance(row, layout);

    const wallet = row.cells[layout.wallet] ?? '';
    addressBytes.set(readWallet(wallet, row.line), 32 * lineOfWallet.size);
    const earlier = lineOfWallet.get(wallet);
    if (earlier !== undefined) {
      throw new SnapshotError(
        `the wallet ${wallet} is repeated from line ${String(earlier)}. Keep one row, with its whole balance.`,
        row.line,
      );
    }
    lineOfWallet.set(wallet, row.line);
    balances.add(row.cells[layout.balance] ?? '', row.line);
    return true;
  });

  return {
    wallets: [...lineOfWallet.keys()],
    addressBytes,
    balances: balances.resolve(),
    skippedLines,
  };
}

/** `1.234` has two readings. It takes the one that the file's other balances all agree on. */
class BalanceColumn {
  readonly #values: bigint[] = [];
  readonly #asDecimalComma = new Map<number, bigint>();
  readonly #marksSeen = new Set<DecimalMark>();
  #firstAmbiguous: { cell: string; line: number } | undefined;

  constructor(private readonly options: ReadOptions) {}

  add(cell: string, line: number): void {
    const readings = readBalance(cell, line, this.options.decimals ?? 0);
    this.#values.push(this.#choose(readings, cell, line));
  }

  resolve(): bigint[] {
    if (this.#firstAmbiguous && this.#marksSeen.size !== 1) {
      const { cell, line } = this.#firstAmbiguous;
      const [thousands, fraction] = [cell.replace(/[.,]/, ''), cell.replace(',', '.')];
      throw new SnapshotError(
        `the balance ${quote(cell)} is ambiguous: it could be ${thousands} or the fraction ${fraction}. ` +
          'Add --decimal-mark point or --decimal-mark comma.',
        line,
      );
    }
    if (this.#marksSeen.has(',')) {
      for (const [at, value] of this.#asDecimalComma) this.#values[at] = value;
    }
    return this.#values;
  }

  #choose(readings: Readings, cell: string, line: number): bigint {
    const { '.': withPoint, ',': withComma } = readings;
    if (withPoint !== undefined && withComma !== undefined && !this.options.decimalMark) {
      if (withPoint !== withComma) {
        this.#firstAmbiguous ??= { cell, line };
        this.#asDecimalComma.set(this.#values.length, withComma);
      }
      return withPoint;
    }
    const mark = this.options.decimalMark ?? (withPoint === undefined ? ',' : '.');
    this.#marksSeen.add(mark);
    const value = readings[mark];
    if (value !== undefined) return value;
    throw new SnapshotError(`the balance ${quote(cell)} does not fit --decimal-mark.`, line);
  }
}

/** A total, a repeated header or a closing note: no holder's row with a mistake looks like these. */
function isRemark({ cells }: Row, layout: Layout): boolean {
  if (cells.some((cell) => /[0-9A-Za-z]{26}/.test(cell))) return false;
  if (!cells[layout.wallet] && !looksLikeNumber(cells[layout.balance] ?? '')) return true;
  const filled = cells.filter((cell) => cell !== '');
  if (filled.some((cell) => /^(grand |sub-?)?(totals?|summe|sum|gesamt)\b(?![.@-])/i.test(cell)))
    return true;
  if (layout.header?.cells.every((heading, at) => heading === (cells[at] ?? ''))) return true;
  return !filled.some(looksLikeNumber) && /\p{L}\S* +\S/u.test(filled[0] ?? '');
}

/** An unquoted `1,000` in a comma-separated file would otherwise be read as 1. */
function refuseSplitBalance(row: Row, { delimiter, width, balance }: Layout): void {
  const mayBeSplit = delimiter === ',' || delimiter === ' ';
  if (!mayBeSplit || widthOf(row) <= width || !/^\d/.test(row.cells[balance + 1] ?? '')) return;
  const whole = row.cells.slice(balance, balance + 2).join(delimiter);
  throw new SnapshotError(
    `the row has more cells than the list has columns. If ${quote(whole)} is one balance, put it in quotation marks.`,
    row.line,
  );
}

function refuseBaseUnits({ header, balance }: Layout): void {
  const headings = header?.cells.map(words) ?? [];
  const heading = headings[balance] ?? '';
  const besideDecimals = headings.includes('decimals') && !/\bui\b/.test(heading);
  if (besideDecimals || /\b(raw|base units?|atoms)\b/.test(heading)) {
    throw new SnapshotError(
      'the balances may be in base units. Add --decimals with the decimals of MST, or --decimals 0 if they are whole tokens.',
      header?.line,
    );
  }
}
