import { SIGNS } from '@trine/art';
import type { ItemOf } from '@trine/sdk/market';
import {
  FIELDS,
  FieldKind,
  Grade,
  buyCard,
  formatAttack,
  quoteMining,
  quotePurchase,
  rules,
} from '@trine/sdk/zodiac';
import { Countdown, useNow } from '../../../chain';
import { titleCase } from '../../../kit';
import { type Look, type Till, defineWare } from '../../../market';
import { cardArt } from '../art';
import { ask, attackOf, useZodiac } from '../data';
import { Credit, Money, useCurrency } from '../money';
import { CardPriceForm } from './PriceForm';

const GRADES = Object.values(Grade).filter((it) => typeof it === 'number');

function useCardLook({ nft: { data } }: ItemOf<'card'>): Look {
  const [state, now, { stats, coolsUntil, mayJoinAt }] = [useZodiac(), useNow(), data.state];
  const attack = formatAttack(stats.attackMilli);
  const ceiling = rules.ceilingMilli(stats, state.config.data.setup.terms.formula);
  return {
    art: cardArt(stats),
    summary: `${attack} attack`,
    facts: {
      'Attack, of its ceiling': `${attack} / ${formatAttack(ceiling)}`,
      Sign: `${rules.signName(stats)}, rank ${stats.sign}`,
      Level: stats.level,
      'Mines a day': <Money value={quoteMining(state, data).perDay} />,
      'Cools for': coolsUntil > now && <Countdown to={coolsUntil} />,
      'May join a field in': mayJoinAt > now && <Countdown to={mayJoinAt} />,
    },
  };
}

function useCardTill(): Till {
  const [state, [currency, choice]] = [useZodiac(), useCurrency()];
  return {
    choice,
    bill({ item }) {
      const { nft: card } = item as ItemOf<'card'>;
      const { value, refusal } = ask(() => quotePurchase(state, card.data, currency));
      if (refusal !== undefined) return { refusal };
      const limits = { maxCost: value.cost, minAttackMilli: attackOf(card) };
      return {
        amount: value.cost,
        token: state.tokens[currency],
        pay: (trine, signer) => buyCard(trine, { signer, mint: card.mint, currency, ...limits }),
      };
    },
  };
}

export const CARDS = defineWare<'card'>({
  kind: 'card',
  game: 'zodiac',
  noun: 'card',
  unsellable: 'A seated card must leave its field first.',
  traits: [
    {
      label: 'Sign',
      options: SIGNS.map((sign, index) => [{ sign: index + 1 }, titleCase(sign)] as const),
    },
    { label: 'Grade', options: GRADES.map((grade) => [{ grade }, Grade[grade]] as const) },
    {
      label: 'Least attack',
      most: 999_999_999,
      asks: (attack) => ({ minAttackMilli: BigInt(attack) * 1_000n }),
    },
    { label: 'Least level', most: 255, asks: (minLevel) => ({ minLevel }) },
    { label: 'Rest', options: [[{ restedBy: 0n }, 'Rested']] },
  ],
  groups: { Field: Object.fromEntries(FIELDS.map((band) => [FieldKind[band], { band }])) },
  orders: {
    'Most attack for the price': '-value',
    Strongest: '-power',
    Rarest: '-rarity',
  },
  useLook: useCardLook,
  keptFor: ({ nft: { data } }) => (data.state.place.__kind === 'Wallet' ? undefined : data.owner),
  useTill: useCardTill,
  PriceForm: CardPriceForm,
  Credit,
});

export const WARES = [CARDS];
