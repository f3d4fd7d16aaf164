import { type DecimalMark, readBalance, type Readings } from './balance';
import { quote, SnapshotError } from './error';

export interface BalanceOptions {
  readonly decimalMark?: DecimalMark | undefined;
  /** The balances are in base units of a token with this many decimals. */
  readonly decimals?: number | undefined;
}

/** `1.234` has two readings. It takes the one that the file's other balances all agree on. */
export class BalanceColumn {
  readonly #values: bigint[] = [];
  readonly #asDecimalComma = new Map<number, bigint>();
  readonly #marksSeen = new Set<DecimalMark>();
  #firstAmbiguous: { cell: string; line: number } | undefined;

  constructor(private readonly options: BalanceOptions) {}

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
