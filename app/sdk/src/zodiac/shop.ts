import type { TransactionSigner } from '@solana/kit';
import type { Trine } from '../client';
import { type Action, combine, prepare } from '../send/action';
import { inZodiac } from './addresses';
import { Currency, getBuyPropsInstruction, Prop } from './generated';
import * as rules from './rules';
import { fetchPlayer, fetchState, openPlayer, payingAccounts, type ZodiacState } from './state';

export const PROP_NAMES: Readonly<Record<Prop, string>> = {
  [Prop.GeneralIncubator]: 'general incubator',
  [Prop.AdvancedIncubator]: 'advanced incubator',
  [Prop.SuperIncubator]: 'super incubator',
  [Prop.Cradle]: 'cradle',
  [Prop.WarFreeCard]: 'war-free card',
  [Prop.HappyWater]: 'happy water',
};

export interface Paying {
  readonly signer: TransactionSigner;
  /** MST by default. */
  readonly currency?: Currency;
}

export interface PropPurchase extends Paying {
  readonly prop: Prop;
  readonly count?: number;
  /** The most to pay for them all, in base units. By default, exactly the price now. */
  readonly maxCost?: bigint;
}

/** What props cost now, in base units of the currency. */
export function quoteProps(
  { config, ledger, now }: ZodiacState,
  { prop, count = 1, currency = Currency.Mst }: Pick<PropPurchase, 'prop' | 'count' | 'currency'>,
): bigint {
  return rules.propCost(
    prop,
    count,
    currency,
    ledger.data.books.usdtRate,
    config.data.setup.terms,
    now,
  );
}

export async function buyProps(trine: Trine, purchase: PropPurchase): Promise<Action> {
  const { signer, prop, count = 1, currency = Currency.Mst } = purchase;
  const state = await fetchState(trine);
  const { config, ledger } = state;
  const cost = quoteProps(state, purchase);
  const { player, opening } = await openPlayer(trine, signer);
  const buy = getBuyPropsInstruction(
    {
      owner: signer,
      config: config.address,
      ledger: ledger.address,
      player,
      ...(await payingAccounts(trine, config.data, signer.address, currency, cost)),
      order: { prop, count, currency, maxCost: purchase.maxCost ?? cost },
    },
    inZodiac(trine),
  );
  const label = `Buy ${count} × ${PROP_NAMES[prop]}`;
  return prepare(trine, { label, payer: signer, instructions: [...opening, buy] });
}

/** Puts the purchase of a prop before the action that uses it, unless the player owns one. */
export async function withProp(
  trine: Trine,
  paying: Paying,
  prop: Prop,
  use: Action,
): Promise<Action> {
  const { signer, currency } = paying;
  const player = await fetchPlayer(trine, signer.address);
  if (player?.data.purse.props[prop]) return use;
  return combine(trine, await buyProps(trine, { signer, currency, prop }), use);
}
