import type { Trine } from '../client';
import { burnNftAccounts } from '../nfts';
import { type Action, actionOf } from '../send/action';
import { inZodiac } from './addresses';
import { cardName } from './cards';
import { type CardAction, readCard } from './custody';
import { type Card, getRecycleCardInstruction, type Payout } from './generated';
import * as rules from './rules';
import { gameAccounts, lessSlippage, openPlayer, type ZodiacState } from './state';

export interface Recycling extends CardAction {
  /** The least to accept. By default, 2% under the quote, which every hatch and fight moves. */
  readonly least?: Payout;
}

/** What the fund would pay for a card. Throws the reason that it would pay nothing. */
export function quoteRecycling({ config, ledger }: ZodiacState, card: Card): Payout {
  const { recycled, books } = ledger.data;
  return rules.recyclingPayout(
    card.state,
    card.airdropped,
    recycled,
    books,
    config.data.settings.tuning,
  );
}

/** Burns a card. The payout becomes credit. The action has the quote, and the least that it signs. */
export async function recycleCard(
  trine: Trine,
  { signer, mint, ...limit }: Recycling,
): Promise<Action & { readonly payout: Payout; readonly least: Payout }> {
  const [state, card] = await readCard(trine, mint);
  rules.checkInWallet(card.data.state);
  const payout = quoteRecycling(state, card.data);
  const least = limit.least ?? { mst: lessSlippage(payout.mst), usdt: lessSlippage(payout.usdt) };
  const { player, opening } = await openPlayer(trine, signer);
  const instruction = getRecycleCardInstruction(
    {
      owner: signer,
      ...gameAccounts(state),
      player,
      card: card.address,
      nftMint: mint,
      ...(await burnNftAccounts(trine, 'zodiac', signer.address, mint)),
      least,
    },
    inZodiac(trine),
  );
  const label = `Recycle the ${cardName(card.data.state.stats)}`;
  return { ...actionOf(trine, signer, label, ...opening, instruction), payout, least };
}
