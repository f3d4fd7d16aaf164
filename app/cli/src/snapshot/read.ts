import { BalanceColumn, type BalanceOptions } from './balance-column';
import { type ColumnChoices, words } from './columns';
import { listText } from './decode';
import { SnapshotError, type Unit } from './error';
import { jsonIn, parseJsonValues } from './json';
import { openJsonList } from './json-list';
import type { List } from './list';
import { openTableList } from './table-list';
import { looksLikeWallet, readWallet } from './wallet';

export interface ReadOptions extends ColumnChoices, BalanceOptions {
  /** Wallets and token accounts whose rows are left out. */
  readonly excluded?: ReadonlySet<string>;
}

/** Columns and not a list of objects, so that a million holders fit in little memory. */
export interface Holders {
  readonly wallets: readonly string[];
  /** Each wallet's 32 bytes, end to end. */
  readonly addressBytes: Buffer;
  /** Scaled by `BALANCE_DECIMALS`. */
  readonly balances: readonly bigint[];
  /** Those of the excluded addresses that the list has. */
  readonly leftOut: ReadonlySet<string>;
  readonly notes: readonly string[];
}

/** Reads a balance list, or throws a `SnapshotError` for the first row that is in doubt. */
export function readHolders(file: Buffer, options: ReadOptions = {}): Holders {
  const text = listText(file);
  const json = jsonIn(text);
  if (json === undefined) return gather(openTableList(text, options), 'line', text, options);

  const list = openJsonList(parseJsonValues(json), options);
  try {
    return gather(list, 'entry', text, { ...options, decimalMark: options.decimalMark ?? '.' });
  } catch (error) {
    if (!(error instanceof SnapshotError)) throw error;
    throw new SnapshotError(error.problem, error.line, 'entry');
  }
}

function gather(list: List, unit: Unit, text: string, options: ReadOptions): Holders {
  checkUnits(list, options.decimals);
  const { columns } = list;
  const register = new Register(unit);
  const addressBytes = Buffer.allocUnsafe(text.length + 32);
  const rowBalances = new BalanceColumn(options);
  const holderOfRow: number[] = [];
  const leftOut = new Set<string>();
  let firstMint = '';

  list.forEachHolder(({ cells, line }) => {
    const cell = (at: number | undefined): string => (at === undefined ? '' : (cells[at] ?? ''));
    const [wallet, account, mint] = [
      cell(columns.wallet),
      cell(columns.account),
      cell(columns.mint),
    ];
    const bytes = readWallet(wallet, line);
    if (looksLikeWallet(mint) && mint !== (firstMint ||= mint)) {
      throw new SnapshotError(`this row is of another token, ${mint}. Keep only MST's rows.`, line);
    }
    const excluded = [wallet, account].filter((address) => options.excluded?.has(address));
    for (const address of excluded) leftOut.add(address);
    // An excluded row still shows which decimal mark the file uses.
    const holder = excluded.length > 0 ? -1 : register.enter(wallet, account, line);
    if (holder >= 0) addressBytes.set(bytes, 32 * holder);
    holderOfRow.push(holder);
    rowBalances.add(cell(columns.balance), line);
  });

  const balances: bigint[] = [];
  rowBalances.resolve().forEach((balance, row) => {
    const holder = holderOfRow[row] as number;
    const before = balances[holder];
    if (holder >= 0) balances[holder] = before === undefined ? balance : before + balance;
  });
  return { wallets: register.wallets(), addressBytes, balances, leftOut, notes: list.notes };
}

/** Numbers the holders. One may have several rows only if each is another token account. */
class Register {
  readonly #holders = new Map<string, number>();
  readonly #firstLines: number[] = [];
  readonly #firstAccounts: string[] = [];
  readonly #laterLines = new Map<string, number>();

  constructor(private readonly unit: Unit) {}

  enter(wallet: string, account: string, line: number): number {
    const holder = this.#holders.get(wallet);
    if (holder === undefined) {
      this.#holders.set(wallet, this.#holders.size);
      this.#firstAccounts.push(account);
      return this.#firstLines.push(line) - 1;
    }
    const first = this.#firstAccounts[holder] ?? '';
    const isAnother = account !== first && [account, first].every(looksLikeWallet);
    const key = `${wallet} ${account}`;
    const earlier = isAnother ? this.#laterLines.get(key) : this.#firstLines[holder];
    if (earlier !== undefined) {
      throw new SnapshotError(
        `the wallet ${wallet} is repeated from ${this.unit} ${earlier}. Keep one row with its whole balance, ` +
          'or give each row its own token account in a column (--account-column).',
        line,
      );
    }
    this.#laterLines.set(key, line);
    return holder;
  }

  wallets(): string[] {
    return [...this.#holders.keys()];
  }
}

function checkUnits({ header, columns, suggestsBaseUnits }: List, decimals?: number): void {
  const headings = header?.cells.map(words) ?? [];
  const heading = headings[columns.balance] ?? '';
  const isWhole = /\bui\b/.test(heading);
  if (isWhole && decimals) {
    throw new SnapshotError(
      'the balances are already in whole tokens. Leave out --decimals.',
      header?.line,
    );
  }
  const hinted =
    suggestsBaseUnits ||
    (headings.includes('decimals') && !isWhole) ||
    /\b(raw|base units?|atoms)\b/.test(heading);
  if (hinted && decimals === undefined) {
    throw new SnapshotError(
      'the balances may be in base units. Add --decimals with the decimals of MST, or --decimals 0 if they are whole tokens.',
      header?.line,
    );
  }
}
