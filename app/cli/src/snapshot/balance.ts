import { quote, SnapshotError } from './error';

export type DecimalMark = '.' | ',';

/** Balances are compared as integers at this many decimal places, so nothing is ever rounded. */
export const BALANCE_DECIMALS = 40;

/** What a cell is worth if the file's decimal mark is a point, and if it is a comma. */
export interface Readings {
  readonly '.': bigint | undefined;
  readonly ',': bigint | undefined;
}

const UNIT = /^\$?MST\s*|\s*\$?MST$/i;
const SHAPES: Readonly<Record<DecimalMark, RegExp>> = {
  '.': /^\+?(\d*|[1-9]\d{0,2}(?:[,\s'\u2019_]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i,
  ',': /^\+?(\d*|[1-9]\d{0,2}(?:[.\s'\u2019_]\d{3})+)(?:,(\d*))?(?:e([+-]?\d{1,3}))?$/i,
};
const POWERS_OF_TEN = Array.from({ length: 2 * BALANCE_DECIMALS }, (_, n) => 10n ** BigInt(n));

/** True for anything meant as a number, well formed or not. */
export function looksLikeNumber(cell: string): boolean {
  return /^[-+(\u2212]?[.,]?\d[\d.,\s'\u2019_]*(?:e[+-]?\d+)?\)?$/i.test(cell.replace(UNIT, ''));
}

/** Reads a cell under both conventions. At least one reading exists, or the cell is refused. */
export function readBalance(cell: string, line: number, decimals: number): Readings {
  const text = cell.replace(UNIT, '').normalize('NFKC');
  const readings = { '.': read(text, '.', decimals), ',': read(text, ',', decimals) };
  if (readings['.'] !== undefined || readings[','] !== undefined) return readings;

  if (text === '') throw new SnapshotError('the balance is missing. Write 0 for none.', line);
  if (looksLikeNumber(text) && /^[-(\u2212]/.test(text)) {
    throw new SnapshotError(`the balance ${quote(cell)} is negative.`, line);
  }
  throw new SnapshotError(
    `the balance ${quote(cell)} is not an exact number of MST. Write it like 1234.5.`,
    line,
  );
}

function read(text: string, mark: DecimalMark, decimals: number): bigint | undefined {
  const match = SHAPES[mark].exec(text);
  if (!match) return undefined;
  const [, whole = '', fraction = '', exponent = '0'] = match;
  const digits = whole.replace(/\D/g, '') + fraction;
  const scale = POWERS_OF_TEN[BALANCE_DECIMALS - decimals - fraction.length + Number(exponent)];
  return digits === '' || scale === undefined ? undefined : BigInt(digits) * scale;
}
