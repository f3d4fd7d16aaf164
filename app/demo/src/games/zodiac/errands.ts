// What Zodiac's bots do between their chores.

import { type Address, isNone, type TransactionSigner } from '@solana/kit';
import type { Trine } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import type { Errand } from '../bot';
import { units } from './cast';

/** In whole MST. A player who bids more than this keeps the lead. */
const HIGHEST_BID = 400;

/** About what an egg and an incubator cost, and 1 MST for each point of attack. */
export function fairPrice(trine: Trine, { state }: zodiac.Card): bigint {
  return units(trine, 300 + Number(state.stats.attackMilli / 10_000n) * 10);
}

export function errands(
  trine: Trine,
  signer: TransactionSigner,
  bots: ReadonlySet<Address>,
): Errand[] {
  const isPerson = (wallet: Address | null): boolean => wallet !== null && !bots.has(wallet);

  const outbid: Errand = async () => {
    const lots = (await zodiac.findLots(trine)).filter(({ data }) =>
      isPerson(zodiac.lotLeader(data)),
    );
    if (lots.length === 0) return undefined;
    const state = await zodiac.fetchState(trine);
    const bid = lots
      .map(({ data }) => ({ number: data.number, amount: zodiac.quoteBid(state, data) }))
      .find(({ amount }) => amount <= units(trine, HIGHEST_BID));
    return bid && zodiac.placeBid(trine, { signer, ...bid });
  };

  const buyBargain: Errand = async () => {
    const bargain = (await zodiac.findListings(trine)).find(
      ({ data, price }) => isPerson(data.owner) && price <= fairPrice(trine, data),
    );
    return bargain && zodiac.buyCard(trine, { signer, mint: bargain.mint, maxCost: bargain.price });
  };

  const incubate: Errand = async () => {
    const eggs = await zodiac.findEggs(trine, signer.address);
    const egg = eggs.find(({ data }) => isNone(data.incubation));
    return egg && zodiac.incubate(trine, { signer, egg: egg.address });
  };

  const seat: Errand = async () => {
    const [card] = await zodiac.walletCards(trine, signer.address);
    const field = zodiac.FieldKind.Willful;
    return card && zodiac.joinField(trine, { signer, mint: card.mint, field });
  };

  return [outbid, buyBargain, incubate, seat];
}
