import type { Account, Address } from '@solana/kit';
import { chainTime, fetchAccount } from '../accounts';
import { inProgram, type Trine } from '../client';
import { fetchConfig } from '../config';
import { booksAddress, ledgerAddress } from './addresses';
import type { Books, Config, Period } from './generated';
import { accounts } from './generated/catalog';
import { type Moment, type Timetable, timetable } from './rules';

/** What all players share, as of one reading. */
export interface World extends Timetable {
  readonly config: Account<Config>;
  readonly books: Books;
  /** Every period that anyone prepaid. */
  readonly ledger: readonly Period[];
  readonly moment: Moment;
  /** The game-wide accounts that generated instructions take. Spread them in. */
  readonly accounts: Readonly<Record<'config' | 'books' | 'ledger' | 'provider', Address>>;
}

export async function fetchWorld(trine: Trine): Promise<World> {
  const config = await fetchConfig(trine, 'stargrid');
  const [books, ledger, now] = await Promise.all([
    booksAddress(trine).then((at) => fetchAccount(trine, accounts.books, at)),
    ledgerAddress(trine).then((at) => fetchAccount(trine, accounts.periodLedger, at)),
    chainTime(trine),
  ]);
  const { setup, settings, shared, governance, resumedAt } = config.data;
  const { leadSecs } = shared;
  const { paused } = governance;
  const moment = { constants: setup.constants, settings, now, leadSecs, paused, resumedAt };
  return {
    ...timetable(moment),
    config,
    books: books.data,
    ledger: ledger.data.rows,
    moment,
    accounts: {
      config: config.address,
      books: books.address,
      ledger: ledger.address,
      provider: shared.provider,
    },
  };
}

export function here(trine: Trine): { programAddress: Address } {
  return inProgram(trine, 'stargrid');
}
