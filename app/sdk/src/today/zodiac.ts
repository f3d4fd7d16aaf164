import { type Address, isSome } from '@solana/kit';
import { formatTokens } from '../amounts';
import type { Trine } from '../client';
import type { Nft } from '../nfts';
import { actionOf, combine } from '../send/action';
import * as zodiac from '../zodiac';
import { miningClaims } from '../zodiac/mining-claims';
import { type Chore, type Due, unlessRefused } from './due';

const game = 'zodiac';
const { Currency, Prop, rules } = zodiac;

type Card = Nft<zodiac.Card>;

interface Holdings {
  readonly state: zodiac.ZodiacState;
  readonly cards: readonly Card[];
  readonly player: Awaited<ReturnType<typeof zodiac.fetchPlayer>>;
  readonly inMst: (amount: bigint) => string;
}

export async function dueInZodiac(trine: Trine, wallet: Address): Promise<Due[]> {
  const [state, cards, player, eggs] = await Promise.all([
    zodiac.fetchState(trine),
    zodiac.ownedCards(trine, wallet),
    zodiac.fetchPlayer(trine, wallet),
    zodiac.findEggs(trine, wallet),
  ]);
  const mst = await zodiac.currencyToken(trine, state.config.data, Currency.Mst);
  const holdings = {
    state,
    cards,
    player,
    inMst: (amount: bigint): string => formatTokens(amount, mst),
  };
  const due: Due[] = [
    ...claims(trine, wallet, holdings),
    ...drinks(trine, holdings),
    ...challenges(trine, holdings),
  ];
  for (const { address, data } of eggs) {
    if (isSome(data.incubation)) continue;
    const label = 'An egg waits for an incubator';
    due.push({ id: `${game}/egg/${address}`, game, kind: 'reminder', about: 'egg', label });
  }
  for (const { mint, data } of cards) {
    if (!zodiac.seatingOf(data) || rules.inBand(data.state, state.config.data.setup.terms.formula))
      continue;
    const label = `The ${zodiac.cardName(data.state.stats)} is out of its field's band, and cannot fight there`;
    due.push({ id: `${game}/band/${mint}`, game, kind: 'reminder', about: 'card', label });
  }
  return due;
}

function claims(trine: Trine, wallet: Address, { state, cards, player, inMst }: Holdings): Chore[] {
  const claim = (id: string, label: string, action: Chore['action']): Chore => ({
    id: `${game}/${id}`,
    game,
    kind: 'claim',
    label,
    action,
  });
  // A wallet may have hundreds of cards, so their claims share one reading of the game.
  const mining = (card: Card | null, label: string): Chore =>
    claim(`mining/${card?.mint ?? wallet}`, label, async (signer) => {
      const { opening, claimOf } = await miningClaims(trine, state, signer);
      return actionOf(trine, signer, label, ...opening, await claimOf(card));
    });

  const chores = cards.flatMap((card) => {
    const { unclaimed } = zodiac.quoteMining(state, card.data);
    return unclaimed > 0n
      ? [mining(card, `Claim ${inMst(unclaimed)} mined by the ${nameOf(card)}`)]
      : [];
  });
  const { miningOwed = 0n, creditMst = 0n, creditUsdt = 0n } = player?.data.purse ?? {};
  if (miningOwed > 0n)
    chores.push(mining(null, `Claim ${inMst(miningOwed)} mined by cards sold or recycled`));
  if (creditMst + creditUsdt > 0n) {
    const label = 'Claim the credit from beaten bids, sales, recycling and returned fees';
    chores.push(claim('credit', label, (signer) => zodiac.claimCredit(trine, { signer })));
  }
  return chores;
}

/** A drink that would take a card out of its field's band is left to the player. */
function drinks(trine: Trine, { state, cards, player, inMst }: Holdings): Chore[] {
  const prop = Prop.HappyWater;
  const held = player?.data.purse.props[prop] ?? 0;
  const price = zodiac.quoteProps(state, { prop });
  const thirsty = cards.filter(({ data }) => {
    const after = unlessRefused(() => zodiac.quoteDrink(state, data));
    const field = zodiac.seatingOf(data)?.field;
    return after && (field === undefined || rules.fieldTakes(field, after.attackMilli));
  });
  // The drinks land in any order, so each either has a water of its own in stock or buys one.
  return thirsty.map((card, index) => ({
    id: `${game}/drink/${card.mint}`,
    game,
    kind: 'drink',
    label: `Give the ${nameOf(card)} happy water, ${index < held ? 'from your stock' : `for ${inMst(price)}`}`,
    async action(signer) {
      const drink = await zodiac.drink(trine, { signer, mint: card.mint, buy: false });
      if (index < held) return drink;
      return combine(trine, await zodiac.buyProps(trine, { signer, prop, maxCost: price }), drink);
    },
  }));
}

/** A challenge that would end a shield is left to the player. */
function challenges(trine: Trine, { state, cards, inMst }: Holdings): Chore[] {
  return cards.flatMap((card) => {
    const { mint, data } = card;
    const seating = zodiac.seatingOf(data);
    if (!seating || isSome(seating.shieldedFrom)) return [];
    const fee = unlessRefused(() => zodiac.quoteChallenge(state, data));
    if (fee === undefined) return [];
    return {
      id: `${game}/challenge/${mint}`,
      game,
      kind: 'challenge',
      label: `Challenge with the ${nameOf(card)}, for ${inMst(fee)}`,
      action: (signer) => zodiac.makeChallenge(trine, { signer, mint }),
    };
  });
}

function nameOf({ data }: Card): string {
  return zodiac.cardName(data.state.stats);
}
