import type { Address, Instruction } from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import type { Trine } from '../client';
import { InputError } from '../errors';
import { offIndex } from '../indexed/source';
import type { Nft } from '../nfts';
import { type Action, actionOf, type Signed } from '../send/action';
import { fitsInTransaction } from '../send/simulate';
import { readMint, vaultBalance } from '../tokens';
import { inZodiac } from './addresses';
import { fetchCard, findCards, ownedCards } from './cards';
import { type CardAction, readCard } from './custody';
import { type Card, getRetireCardInstruction } from './generated';
import { miningClaims } from './mining-claims';
import * as rules from './rules';
import { fetchPlayer, fetchState, gameAccounts, type ZodiacState } from './state';

const DAY_SECS = 86_400;

/** In base units of MST. */
export interface MiningQuote {
  readonly unclaimed: bigint;
  /** In 24 real hours, if no card's attack changes. */
  readonly perDay: bigint;
}

export interface MiningClaim extends Signed {
  /** By default, all the wallet's cards, and what its sold and recycled cards had mined. */
  readonly mints?: readonly Address[];
}

export interface MiningClaimAction extends Action {
  /** How many claims had no room in this transaction. The largest go first. */
  readonly leftOver: number;
}

export function quoteMining({ config, ledger, now }: ZodiacState, card: Card): MiningQuote {
  const { mine } = ledger.data.books;
  const { terms } = config.data.setup;
  return {
    unclaimed: rules.miningRewards(mine, card.state, terms, now),
    perDay: rules.miningForecast(mine, card.state, DAY_SECS, terms),
  };
}

/** Claims as many cards' rewards as fit in one transaction and as the vault can pay. */
export async function claimMining(
  trine: Trine,
  { signer, mints }: MiningClaim,
): Promise<MiningClaimAction> {
  const wallet = signer.address;
  const [state, cards, player] = await Promise.all([
    fetchState(trine),
    mints
      ? Promise.all([...new Set(mints)].map((mint) => fetchCard(trine, mint)))
      : ownedCards(offIndex(trine), wallet),
    mints ? null : fetchPlayer(trine, wallet),
  ]);
  const config = state.config.data;
  const claims = [
    { card: null, owed: player?.data.purse.miningOwed ?? 0n },
    ...cards.map((card) => ({ card, owed: quoteMining(state, card.data).unclaimed })),
  ]
    .filter(({ owed }) => owed > 0n)
    .sort((a, b) => Number(b.owed - a.owed));
  if (claims.length === 0) throw new InputError('There are no mining rewards to claim yet.');

  const { opening, claimOf } = await miningClaims(trine, state, signer);
  const taken: Instruction[] = [];
  let vault = await vaultBalance(trine, config.setup.miningVault);
  for (const { card, owed } of claims) {
    const next = await claimOf(card);
    if (!fitsInTransaction({ payer: signer, instructions: [...opening, ...taken, next] })) break;
    taken.push(next);
    // A claim on an emptied vault is refused, and would take the others down with it.
    vault -= owed;
    if (vault <= 0n) break;
  }
  const action = actionOf(trine, signer, 'Claim mining rewards', ...opening, ...taken);
  return { ...action, leftOver: claims.length - taken.length };
}

/** Claims only what the wallet's sold and recycled cards had mined. */
export async function claimPastMining(trine: Trine, { signer }: Signed): Promise<Action> {
  const { opening, claimOf } = await miningClaims(trine, await fetchState(trine), signer);
  return actionOf(trine, signer, 'Claim mining rewards', ...opening, await claimOf(null));
}

/** Cards whose NFT was burned outside the game. This reads the mint of every card in a wallet. */
export async function findBurnedCards(trine: Trine): Promise<Nft<Card>[]> {
  const cards = await findCards(trine, { place: 'wallet' });
  const mints = await fetchRawAccounts(
    trine,
    cards.map(({ mint }) => mint),
  );
  return cards.filter((_, index) => readMint(mints[index])?.supply === 0n);
}

/** Takes a burned card out of the mining pool. Anyone may. */
export async function retireCard(trine: Trine, { signer, mint }: CardAction): Promise<Action> {
  const [state, card] = await readCard(trine, mint);
  const instruction = getRetireCardInstruction(
    { owner: card.data.owner, ...gameAccounts(state), card: card.address, nftMint: mint },
    inZodiac(trine),
  );
  return actionOf(trine, signer, 'Retire the burned card', instruction);
}
