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

/** What the fund would pay for a card. Throws until recycling has opened. */
export function quoteRecycling({ config, ledger }: ZodiacState, card: Card): Payout {
  return rules.recyclingQuote(card.state, ledger.data.books, config.data.settings.tuning);
}

/** Burns a card. The payout becomes credit. */
export async function recycleCard(
  trine: Trine,
  { signer, mint, least }: Recycling,
): Promise<Action> {
  const [state, card] = await readCard(trine, mint);
  rules.checkInWallet(card.data.state);
  const { mst, usdt } = quoteRecycling(state, card.data);
  const { player, opening } = await openPlayer(trine, signer);
  const instruction = getRecycleCardInstruction(
    {
      owner: signer,
      ...gameAccounts(state),
      player,
      card: card.address,
      nftMint: mint,
      ...(await burnNftAccounts(trine, 'zodiac', signer.address, mint)),
      least: least ?? { mst: lessSlippage(mst), usdt: lessSlippage(usdt) },
    },
    inZodiac(trine),
  );
  const label = `Recycle the ${cardName(card.data.state.stats)}`;
  return actionOf(trine, signer, label, ...opening, instruction);
}
