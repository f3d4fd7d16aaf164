import { type Address, isNone, isSome } from '@solana/kit';
import type { Trine } from '../client';
import { fetchConfig } from '../config';
import { isRefusal } from '../errors';
import type { ExitStep, ExitWait, GameExit } from '../exit/step';
import type { Nft } from '../nfts';
import { vaultBalance } from '../tokens';
import { fetchFields, finishLeaving, leaveField, ripeChangeOf } from './arena';
import { closeLot, findLots, lotLeader } from './auction';
import { claimCredit } from './books';
import { cardName, ownedCards } from './cards';
import { fetchWalletDraws } from './draws';
import type { Card, FieldState, Purse, Seating } from './generated';
import { DISCARD_FORFEIT, discardEgg, findEggs } from './hatch';
import { delistCard } from './market';
import { claimMining, claimPastMining, quoteMining } from './mining';
import * as rules from './rules';
import { fetchPlayer, fetchState, type ZodiacState } from './state';

const game = 'zodiac';
/** As many as fit a transaction that also opens a token account, with a wallet's spare bytes. */
const CLAIMS_AT_ONCE = 4;

async function mints(trine: Trine): Promise<Record<string, Address>> {
  const { setup } = (await fetchConfig(trine, game)).data;
  return { MST: setup.mstMint, USDT: setup.usdtMint };
}

async function steps(trine: Trine, wallet: Address): Promise<ExitStep[]> {
  const [state, fields, cards, player] = await Promise.all([
    fetchState(trine),
    fetchFields(trine),
    ownedCards(trine, wallet),
    fetchPlayer(trine, wallet),
  ]);
  const purse = player?.data.purse;
  const credit: ExitStep = {
    id: `${game} credit`,
    game,
    label: "Claim the wallet's credit",
    action: (signer) => claimCredit(trine, { signer }),
  };
  return [
    ...cards.flatMap((card) => cardStep(trine, state, fields, card) ?? []),
    // Whoever has bid or holds an egg has a player account.
    ...(purse ? await lotSteps(trine, state, wallet) : []),
    ...(purse && purse.creditMst + purse.creditUsdt > 0n ? [credit] : []),
    ...(await miningSteps(trine, state, cards, purse)),
    ...(purse ? await eggSteps(trine, wallet) : []),
  ];
}

function cardStep(
  trine: Trine,
  state: ZodiacState,
  fields: readonly FieldState[],
  { mint, data }: Nft<Card>,
): ExitStep | null {
  const { place, stats } = data.state;
  if (place.__kind === 'Wallet') return null;
  if (place.__kind === 'Market') {
    return {
      id: `${game} delist ${mint}`,
      game,
      label: `Delist the ${cardName(stats)}`,
      action: (signer) => delistCard(trine, { signer, mint }),
    };
  }
  if (isSome(place.seating.leavingFrom)) {
    const reason = 'The fights that were made before it began to leave must end first.';
    return {
      id: `${game} return ${mint}`,
      game,
      label: `Return the ${cardName(stats)} to its wallet`,
      wait: ripeChangeOf(state, fields, data) === 'exit' ? undefined : { reason },
      action: (signer) => finishLeaving(trine, { signer, mint }),
    };
  }
  return {
    id: `${game} leave ${mint}`,
    game,
    label: `Take the ${cardName(stats)} out of its field`,
    wait: waitToLeave(state, data, place.seating),
    action: (signer) => leaveField(trine, { signer, mint }),
  };
}

function waitToLeave(
  { config, now }: ZodiacState,
  card: Card,
  { mayLeaveAt }: Seating,
): ExitWait | undefined {
  try {
    rules.checkLeave(card.state, config.data.setup.terms.formula, now);
    return undefined;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return {
      reason: error.message,
      until: error.reason === 'LeaveTooSoon' ? mayLeaveAt : undefined,
    };
  }
}

/** A leading bid cannot be withdrawn. It becomes credit if it is beaten, and an egg if it is not. */
async function lotSteps(trine: Trine, { now }: ZodiacState, wallet: Address): Promise<ExitStep[]> {
  return (await findLots(trine))
    .filter(({ data }) => lotLeader(data) === wallet)
    .map(({ data: { number, bidding } }) => ({
      id: `${game} lot ${number}`,
      game,
      label: `Close lot ${number}, and take the egg that the bid won`,
      wait: rules.biddingHasEnded(bidding, now)
        ? undefined
        : { reason: 'The lot still takes bids.', until: bidding.closesAt },
      action: (signer) => closeLot(trine, { signer, number }),
    }));
}

async function miningSteps(
  trine: Trine,
  state: ZodiacState,
  cards: readonly Nft<Card>[],
  purse: Purse | undefined,
): Promise<ExitStep[]> {
  const claims: ExitStep[] = [];
  if (purse?.miningOwed) {
    claims.push({
      id: `${game} past mining`,
      game,
      label: 'Claim what sold and recycled cards had mined',
      action: (signer) => claimPastMining(trine, { signer }),
    });
  }
  const sorted = cards.toSorted((a, b) => (a.mint < b.mint ? -1 : 1));
  for (let from = 0; from < sorted.length; from += CLAIMS_AT_ONCE) {
    const some = sorted.slice(from, from + CLAIMS_AT_ONCE);
    if (some.every(({ data }) => quoteMining(state, data).unclaimed === 0n)) continue;
    const names = some.map(({ data }) => cardName(data.state.stats));
    claims.push({
      id: `${game} mining ${some[0]?.mint}`,
      game,
      label: `Claim the mining rewards of the ${names.join(', ')}`,
      recurs: true,
      action: (signer) => claimMining(trine, { signer, mints: some.map(({ mint }) => mint) }),
    });
  }
  if (claims.length === 0) return [];
  if ((await vaultBalance(trine, state.config.data.setup.miningVault)) > 0n) return claims;
  const reason = 'The mining vault is empty. The rewards stay owed until someone refills it.';
  return claims.map((step) => ({ ...step, wait: { reason } }));
}

/** An incubating egg ends with its draw. */
async function eggSteps(trine: Trine, wallet: Address): Promise<ExitStep[]> {
  return (await findEggs(trine, wallet))
    .filter(({ data }) => isNone(data.incubation))
    .map(({ address: egg, data: { number } }) => ({
      id: `${game} discard ${egg}`,
      game,
      label: `Discard the ${number === 0n ? 'airdropped egg' : `egg of lot ${number}`}, and take back its rent`,
      forfeit: DISCARD_FORFEIT,
      action: (signer) => discardEgg(trine, { signer, egg }),
    }));
}

export const zodiacExit: GameExit = { mints, draws: fetchWalletDraws, steps };
