// The few accounts that say how the games are set up.

import type { Address } from '@solana/kit';
import { GAMES, NOBODY, type Program } from '@trine/sdk';
import { type AccountData, kindOfData } from '../model/catalog';
import type { TokenRef } from '../model/tokens';
import type { Db } from '../store/tables';

export interface Setup {
  readonly zodiac?: AccountData<'zodiac'>['config'];
  readonly zodiacLedger?: AccountData<'zodiac'>['ledger'];
  readonly stargrid?: AccountData<'stargrid'>['config'];
  readonly modragon?: AccountData<'modragon'>['config'];
  /** The mint behind a role. It is all zeros until the account that names it has been read. */
  readonly mintOf: (token: TokenRef) => Address;
}

export async function readSetup(db: Db): Promise<Setup> {
  const rows = await db
    .selectFrom('accounts')
    .select(['program', 'kind', 'data'])
    .where('program', 'in', [...GAMES, 'market'])
    .where('kind', 'in', ['Config', 'Ledger', 'Books', 'Stall'])
    .execute();
  const all = <P extends Program, K extends keyof AccountData<P> & string>(
    program: P,
    key: K,
  ): AccountData<P>[K][] =>
    rows.flatMap((row) => {
      const kind = row.program === program ? kindOfData(program, row.data) : undefined;
      return kind?.key === key ? [kind.decode(row.data) as AccountData<P>[K]] : [];
    });
  const [[zodiac], [stargrid], [modragon]] = [
    all('zodiac', 'config'),
    all('stargrid', 'config'),
    all('modragon', 'config'),
  ];
  const mints: Partial<Record<TokenRef, Address>> = {
    mst: zodiac?.setup.mstMint,
    usdt: zodiac?.setup.usdtMint,
    blight: stargrid?.setup.blightMint,
    bdark: stargrid?.setup.bdarkMint,
    water: stargrid?.setup.waterMint,
    earth: stargrid?.setup.earthMint,
    planets: all('stargrid', 'books')[0]?.planetMarket.mint,
    gem: modragon?.setup.currencyMint,
  };
  modragon?.setup.stoneMints.forEach((mint, habitat) => (mints[`stone ${habitat}`] = mint));
  for (const { game, currencyMint } of all('market', 'stall')) {
    mints[`stall ${GAMES[game]}`] = currencyMint;
  }
  const [zodiacLedger] = all('zodiac', 'ledger');
  return { zodiac, zodiacLedger, stargrid, modragon, mintOf: (token) => mints[token] ?? NOBODY };
}
