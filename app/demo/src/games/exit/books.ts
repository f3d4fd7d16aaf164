// What the players must have got back, counted without the exit's own lists.

import type { Account, Address } from '@solana/kit';
import {
  eventsNamed,
  type ExitReport,
  fetchRawAccounts,
  findAccounts,
  GAMES,
  nftToken,
  pendingDraws,
  programOf,
  solBalance,
  tokenBalance,
  tokenBySymbol,
  type Trine,
} from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stage } from '../../stage';
import { balance, inWords } from '../zodiac/cast';
import type { Leaver } from './halfway';

type Purse = Record<'mst' | 'gems' | 'lp' | 'staked', bigint>;

interface Books {
  /** The lamports of every account that the three programs own. */
  readonly lamports: ReadonlyMap<Address, bigint>;
  /** Those of them that hold a player's deposit, or rent that returns to a player. */
  readonly deposits: readonly Address[];
  /** By wallet. */
  readonly purses: ReadonlyMap<Address, Purse>;
  /** The keeper opened the lots, so it is owed the rent of one that closes. */
  readonly keeper: { readonly address: Address; readonly sol: bigint; readonly lotRent: bigint };
}

function lpBalance(trine: Trine, { signer, element }: Leaver): Promise<bigint> {
  return tokenBalance(trine, signer.address, stargrid.elementTokens(trine, element).lp);
}

function gemBalance(trine: Trine, { signer }: Leaver): Promise<bigint> {
  return tokenBalance(trine, signer.address, tokenBySymbol(trine, modragon.CURRENCY_SYMBOL));
}

async function programLamports(trine: Trine): Promise<Map<Address, bigint>> {
  const config = { commitment: 'confirmed', encoding: 'base64' } as const;
  const owned = await Promise.all(
    GAMES.map((game) => trine.rpc.getProgramAccounts(programOf(trine, game), config).send()),
  );
  return new Map(owned.flat().map(({ pubkey, account }) => [pubkey, account.lamports]));
}

async function findDeposits(trine: Trine): Promise<Address[]> {
  const found: Account<object>[][] = await Promise.all([
    findAccounts(trine, zodiac.accounts.egg),
    findAccounts(trine, zodiac.accounts.challenge),
    findAccounts(trine, stargrid.accounts.stake),
    findAccounts(trine, stargrid.accounts.attack),
    findAccounts(trine, modragon.accounts.breeding),
    findAccounts(trine, modragon.accounts.player),
    findAccounts(trine, modragon.accounts.handbook),
    findAccounts(trine, market.accounts.listing),
    findAccounts(trine, market.accounts.offer),
  ]);
  return found.flat().map(({ address }) => address);
}

export async function readBooks(trine: Trine, players: readonly Leaver[]): Promise<Books> {
  const { moment } = await stargrid.fetchWorld(trine);
  const purses = new Map<Address, Purse>();
  for (const player of players) {
    purses.set(player.signer.address, {
      mst: await balance(trine, player),
      gems: await gemBalance(trine, player),
      lp: await lpBalance(trine, player),
      staked: stargrid.rules.stakeLp(moment, player.element, 1),
    });
  }
  const lot = (await zodiac.findLots(trine)).find(({ data }) => zodiac.lotLeader(data));
  if (!lot) throw new Error('A lot should have a bid.');
  const { rentPayer, depositLamports } = lot.data;
  return {
    lamports: await programLamports(trine),
    deposits: await findDeposits(trine),
    purses,
    keeper: {
      address: rentPayer,
      sol: await solBalance(trine, rentPayer),
      lotRent: lot.lamports - depositLamports,
    },
  };
}

export async function checkBooks(
  stage: Stage,
  before: Books,
  players: readonly (Leaver & Pick<ExitReport, 'done'>)[],
): Promise<void> {
  const { trine } = stage;
  for (const player of players) await checkPlayer(stage, before, player);

  stage.scene('The books');
  const { books } = await zodiac.fetchSolvency(trine);
  stage.check('Zodiac holds no bid, fee or credit', [books.mst.held, books.mst.credits], [0n, 0n]);
  stage.check(
    "StarGrid's vaults hold and owe nothing",
    (await stargrid.fetchSolvency(trine)).flatMap((it) => [it.vaultHolds, it.vaultOwes]),
    [0n, 0n, 0n, 0n],
  );
  const stalls = await market.fetchStallBooks(trine);
  stage.check(
    "the market's vaults hold only its fees",
    stalls.map(({ balance, fees }) => balance - fees),
    [0n, 0n, 0n],
  );
  const draws = await Promise.all(GAMES.map((game) => pendingDraws(trine, game)));
  stage.check('no draw is pending', draws.flat(), []);
  stage.check(
    `all ${before.deposits.length} accounts that held a deposit are closed`,
    [
      ...(await fetchRawAccounts(trine, before.deposits)).filter(Boolean),
      ...(await findDeposits(trine)),
    ],
    [],
  );
  const grown = [...(await programLamports(trine))].filter(
    ([address, lamports]) => lamports > (before.lamports.get(address) ?? lamports),
  );
  stage.check('none of their SOL stayed in the games', grown, []);
  const { address, sol, lotRent } = before.keeper;
  stage.check(
    'the keeper got only the rent of its own lot',
    (await solBalance(trine, address)) - sol,
    lotRent,
  );
}

async function checkPlayer(
  stage: Stage,
  before: Books,
  player: Leaver & Pick<ExitReport, 'done'>,
): Promise<void> {
  const { trine } = stage;
  const { name, nfts, credit, element, done } = player;
  const wallet = player.signer.address;
  const purse = before.purses.get(wallet);
  if (!purse) throw new Error(`The books have no ${name}.`);
  stage.scene(`What ${name} has`);

  stage.check(
    `all ${nfts.length} NFTs are in the wallet`,
    await Promise.all(nfts.map((mint) => tokenBalance(trine, wallet, nftToken(mint)))),
    nfts.map(() => 1n),
  );
  stage.check('the whole stake is back', (await lpBalance(trine, player)) - purse.lp, purse.staked);
  const gems = (await gemBalance(trine, player)) - purse.gems;
  if (player.gems > 0n) stage.check("the sale's proceeds arrived", gems, player.gems);

  const events = done.flatMap(({ confirmed }) => confirmed.events);
  const claims = eventsNamed(events, 'zodiac', 'MiningClaimed');
  const mined = claims.reduce((sum, { amount }) => sum + amount, 0n);
  stage.check(
    `${inWords(trine, credit)} of credit and ${inWords(trine, mined)} of mining arrived`,
    [(await balance(trine, player)) - purse.mst, mined > 0n],
    [credit + mined, true],
  );
  const { creditLamports } = (await zodiac.fetchPlayer(trine, wallet))?.data ?? {};
  stage.check("no beaten bid's deposit is left", creditLamports, 0n);

  const { user } = await stargrid.economicInformation(trine, wallet, element);
  const owed = [user.onHold, user.withdrawable, user.pending].flatMap<unknown>(Object.values);
  const { produced } = stargrid.elementTokens(trine, element);
  stage.check(
    `the ${produced.symbol} that was produced arrived, and StarGrid owes nothing more`,
    [(await tokenBalance(trine, wallet, produced)) > 0n, owed.filter((it) => it !== 0n)],
    [true, []],
  );
}
