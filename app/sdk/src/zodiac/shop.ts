import type { Address, Instruction, TransactionSigner } from '@solana/kit';
import type { Trine } from '../client';
import { type Action, actionOf, prepare } from '../send/action';
import { join, mark } from '../send/usage';
import { inZodiac, playerAddress } from './addresses';
import { Currency, getBuyPropsInstruction, Prop } from './generated';
import * as rules from './rules';
import {
  fetchPlayer,
  fetchState,
  gameAccounts,
  openPlayer,
  payingAccounts,
  playerOpening,
  type Till,
  type ZodiacState,
} from './state';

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

/** For an action that uses a prop. */
export interface UsingProp extends Paying {
  /** False never buys one, as when an earlier transaction will have. */
  readonly buy?: boolean;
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

function stockOf(wallet: Address, prop: Prop): string {
  return `prop ${wallet} ${prop}`;
}

function purchaseOf(
  trine: Trine,
  state: ZodiacState,
  accounts: Till & { readonly player: Address },
  purchase: PropPurchase,
): { label: string; instruction: Instruction } {
  const { signer, prop, count = 1, currency = Currency.Mst } = purchase;
  const order = { prop, count, currency, maxCost: purchase.maxCost ?? quoteProps(state, purchase) };
  return {
    label: `Buy ${count} × ${PROP_NAMES[prop]}`,
    instruction: getBuyPropsInstruction(
      { owner: signer, ...gameAccounts(state), ...accounts, order },
      inZodiac(trine),
    ),
  };
}

export async function buyProps(trine: Trine, purchase: PropPurchase): Promise<Action> {
  const { signer, prop, count = 1, currency = Currency.Mst } = purchase;
  const state = await fetchState(trine);
  const cost = quoteProps(state, purchase);
  const { player, opening } = await openPlayer(trine, signer);
  const till = await payingAccounts(trine, state.config.data, signer.address, currency, cost);
  const { label, instruction } = purchaseOf(trine, state, { player, ...till }, purchase);
  const buy = mark(instruction, { kind: 'adds', key: stockOf(signer.address, prop), count });
  return actionOf(trine, signer, label, ...opening, buy);
}

/**
 * An action that uses a prop, after its purchase if the player has none. It keeps the means to buy
 * one in any case, since `combine` may put it after another use of the player's last.
 */
export async function withProp(
  trine: Trine,
  { signer, currency = Currency.Mst, buy = true }: UsingProp,
  prop: Prop,
  use: { readonly label: string; readonly instruction: Instruction },
  state: ZodiacState,
): Promise<Action> {
  const wallet = signer.address;
  const [key, player] = [stockOf(wallet, prop), await playerAddress(trine, wallet)];
  if (!buy) {
    return actionOf(
      trine,
      signer,
      use.label,
      mark(use.instruction, { kind: 'takes', key, held: 0 }),
    );
  }
  const purse = (await fetchPlayer(trine, wallet))?.data.purse;
  const held = purse?.props[prop] ?? 0;
  const purchase = { signer, currency, prop };
  const due = held > 0 ? 0n : quoteProps(state, purchase);
  const till = await payingAccounts(trine, state.config.data, wallet, currency, due);
  const taking = mark(use.instruction, {
    kind: 'takes',
    key,
    held,
    topUp() {
      const { label, instruction } = purchaseOf(trine, state, { player, ...till }, purchase);
      const buying = mark(instruction, { kind: 'adds', key, count: 1, topUpLabel: label });
      const opening = purse ? [] : [playerOpening(trine, signer, player)];
      return { label, instructions: [...opening, buying] };
    },
  });
  return prepare(trine, { ...join([{ label: use.label, instructions: [taking] }]), payer: signer });
}
