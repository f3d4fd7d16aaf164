// What a cost's bare figures mean to a player: which NFTs move, and which SOL is not lost.

import { type Address, containsBytes, type EncodedAccount, isNone } from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import { CATALOGS } from '../catalogs';
import { gameOf, type Trine } from '../client';
import { deployedGames } from '../deployment';
import type { Game } from '../games';
import type { AccountKind } from '../kinds';
import { escrowAddress } from '../nfts';
import type { Cost } from '../send/cost';
import { rehearse } from '../send/route';
import { type Draft, writableAccounts } from '../send/simulate';
import { nameNfts } from './names';

export interface NftMove {
  readonly mint: Address;
  /** `null` for one that the action mints, or that is not a game's. */
  readonly name: string | null;
  /** `held`: a game keeps it in escrow for the player. `lost`: it is burned or given away. */
  readonly fate: 'received' | 'held' | 'lost';
}

export interface CostDetails {
  readonly nfts: readonly NftMove[];
  /** The part of the cost's SOL that is rent or a deposit, and comes back later. */
  readonly returningLamports: bigint;
}

const { zodiac, stargrid, modragon } = CATALOGS;

/** The accounts that are closed to whoever paid for them. */
const TEMPORARY: Record<Game, readonly AccountKind<object>[]> = {
  zodiac: [zodiac.accounts.egg, zodiac.accounts.challenge, zodiac.accounts.lot],
  stargrid: [
    stargrid.accounts.stake,
    stargrid.accounts.attack,
    stargrid.accounts.trust,
    stargrid.accounts.planetOffer,
  ],
  modragon: [modragon.accounts.breeding, modragon.accounts.player, modragon.accounts.handbook],
};

function decoded<T extends object>(
  kind: AccountKind<T>,
  trine: Trine,
  { programAddress, data }: EncodedAccount,
): T | undefined {
  const matches =
    gameOf(trine, programAddress) === kind.game && containsBytes(data, kind.discriminator, 0);
  return matches ? kind.decoder().decode(data) : undefined;
}

function isTemporary(trine: Trine, account: EncodedAccount): boolean {
  const game = gameOf(trine, account.programAddress);
  if (!game) return false;
  // A cell with no planet exists only while a Counter stands on it.
  const cell = decoded(stargrid.accounts.cell, trine, account);
  if (cell) return isNone(cell.planet);
  const kinds: AccountKind<object>[] = [...TEMPORARY[game], CATALOGS[game].accounts.round];
  return kinds.some((kind) => decoded(kind, trine, account));
}

/** The accounts that an action writes, as it would leave them. */
async function outcomeOf(
  trine: Trine,
  action: Draft,
): Promise<{ account: EncodedAccount; created: boolean }[]> {
  const watch = writableAccounts(action);
  const [before, { after }] = await Promise.all([
    fetchRawAccounts(trine, watch),
    rehearse(trine, action, watch),
  ]);
  return after.flatMap((account, index) => (account ? [{ account, created: !before[index] }] : []));
}

/** Explains the `cost` that `action.cost()` gave. It reads nothing for a cost that is only a fee and tokens. */
export async function explainCost(trine: Trine, action: Draft, cost: Cost): Promise<CostDetails> {
  const games = deployedGames(trine.deployment);
  const mints = cost.others.map(({ mint }) => mint);
  const paid = cost.lamports - cost.feeLamports;
  const [written, names, escrows] = await Promise.all([
    paid > 0n || mints.length > 0 ? outcomeOf(trine, action) : [],
    nameNfts(trine, mints),
    Promise.all(
      mints.map((mint) => Promise.all(games.map((game) => escrowAddress(trine, game, mint)))),
    ),
  ]);
  const rentOf = ({ data }: EncodedAccount): Promise<bigint> =>
    trine.rpc.getMinimumBalanceForRentExemption(BigInt(data.length)).send();

  let returning = 0n;
  for (const { account, created } of written) {
    // Whatever a new account holds above its rent prepays the minting of an NFT.
    if (created && (escrows.flat().includes(account.address) || isTemporary(trine, account)))
      returning += await rentOf(account);
    // A lot holds its leader's deposit above its rent.
    if (decoded(zodiac.accounts.lot, trine, account)?.leader === action.payer.address)
      returning += account.lamports - (await rentOf(account));
  }
  const isHeld = (index: number): boolean =>
    written.some(({ account }) => escrows[index]?.includes(account.address));
  return {
    nfts: cost.others.map(({ mint, amount }, index) => ({
      mint,
      name: names[index] ?? null,
      fate: amount < 0n ? 'received' : isHeld(index) ? 'held' : 'lost',
    })),
    // The same action may close accounts too, and the cost is what is left after those.
    returningLamports: paid <= 0n ? 0n : paid < returning ? paid : returning,
  };
}
