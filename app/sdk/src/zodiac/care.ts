import type { Trine } from '../client';
import { type Action, actionOf } from '../send/action';
import { mark } from '../send/usage';
import { inZodiac, playerAddress } from './addresses';
import { cardName } from './cards';
import { type CardAction, readCard, whereabouts } from './custody';
import {
  type Card,
  Currency,
  getDrinkInstruction,
  getUpgradeInstruction,
  Prop,
  type Stats,
} from './generated';
import * as rules from './rules';
import { type UsingProp, withProp } from './shop';
import { gameAccounts, payingAccounts, type ZodiacState } from './state';

export interface UpgradeQuote {
  /** In base units of MST. */
  readonly cost: bigint;
  readonly stats: Stats;
  readonly ceilingMilli: bigint;
}

export interface Upgrading extends CardAction {
  /** In base units of MST. By default, exactly the price now. */
  readonly maxCost?: bigint;
}

/** The card's stats after happy water. Throws the reason that it cannot drink. */
export function quoteDrink({ config, now }: ZodiacState, card: Card): Stats {
  return rules.afterDrink(card.state, config.data.setup.terms.formula, now);
}

/** The next level's price and what it gives. Throws the reason that there is none. */
export function quoteUpgrade({ config }: ZodiacState, card: Card): UpgradeQuote {
  const { terms } = config.data.setup;
  const cost = rules.upgradeCost(card.state, terms);
  const stats = rules.afterUpgrade(card.state, terms.formula);
  return { cost, stats, ceilingMilli: rules.ceilingMilli(stats, terms.formula) };
}

/** Gives a card happy water, and buys some if the player has none. */
export async function drink(trine: Trine, drinking: CardAction & UsingProp): Promise<Action> {
  const { signer, mint } = drinking;
  const [state, card] = await readCard(trine, mint);
  const stats = quoteDrink(state, card.data);
  const instruction = getDrinkInstruction(
    {
      owner: signer,
      ...gameAccounts(state),
      player: await playerAddress(trine, signer.address),
      ...(await whereabouts(trine, card, signer.address)),
    },
    inZodiac(trine),
  );
  const use = { label: `Give the ${cardName(stats)} happy water`, instruction };
  return withProp(trine, drinking, Prop.HappyWater, use, state);
}

export async function upgradeCard(
  trine: Trine,
  { signer, mint, maxCost }: Upgrading,
): Promise<Action> {
  const [state, card] = await readCard(trine, mint);
  const { cost, stats } = quoteUpgrade(state, card.data);
  const instruction = getUpgradeInstruction(
    {
      owner: signer,
      ...gameAccounts(state),
      ...(await whereabouts(trine, card, signer.address)),
      ...(await payingAccounts(trine, state.config.data, signer.address, Currency.Mst, cost)),
      maxCost: maxCost ?? cost,
    },
    inZodiac(trine),
  );
  const label = `Upgrade the ${cardName(stats)} to level ${stats.level}`;
  // A limit of the caller's own may cover the next level's price too.
  const what = `the price of the ${cardName(stats)}'s next level`;
  const sole = mark(instruction, { kind: 'sole', key: `level ${mint}`, what });
  return actionOf(trine, signer, label, maxCost === undefined ? sole : instruction);
}
