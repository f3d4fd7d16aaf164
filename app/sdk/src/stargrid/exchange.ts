// Each element has one pool, with the element's token as side `a` and the stable coin as `b`.

import type { TransactionSigner } from '@solana/kit';
import { formatTokens } from '../amounts';
import type { Trine } from '../client';
import type { Token } from '../deployment';
import { InputError, TrineError } from '../errors';
import { type Action, actionOf, type Signed } from '../send/action';
import { type Receiving, receivingAccount, requireBalance } from '../tokens';
import { elementKey, elementSymbols, elementTokens } from './elements';
import type { Element } from './generated';
import {
  fetchPoolAt,
  type Pool,
  swapInput,
  swapInstruction,
  swapOutput,
  type Trader,
  withdrawalOf,
  withdrawInstruction,
} from './token-swap';

export const DEFAULT_SLIPPAGE_BPS = 50;
const MAX_SLIPPAGE_BPS = 5_000;
const BPS = 10_000n;

export interface Slippage {
  /** How much worse than the quote the trade may be. `DEFAULT_SLIPPAGE_BPS` if absent. */
  readonly slippageBps?: number;
}

/** The key of an element's pool in the deployment's `addresses`. */
export function poolName(element: Element): string {
  return `stargrid.${elementKey(element)}Pool`;
}

export async function fetchPool(trine: Trine, element: Element): Promise<Pool> {
  const address = trine.deployment.addresses[poolName(element)];
  if (address) return fetchPoolAt(trine, address);
  throw new TrineError(
    'not-found',
    `This deployment names no ${elementSymbols(element).produced} pool.`,
  );
}

/** `amount` moved against the trader: up (`1n`) for a cost, down (`-1n`) for a payout. */
export function withSlippage(
  amount: bigint,
  direction: 1n | -1n,
  { slippageBps = DEFAULT_SLIPPAGE_BPS }: Slippage,
): bigint {
  if (!Number.isInteger(slippageBps) || slippageBps < 0 || slippageBps > MAX_SLIPPAGE_BPS) {
    throw new InputError(
      `Slippage must be a whole number of basis points from 0 to ${MAX_SLIPPAGE_BPS}.`,
    );
  }
  return (amount * (BPS + direction * BigInt(slippageBps))) / BPS;
}

type PoolRole = 'produced' | 'stable' | 'lp';

/** The signer's token accounts, and the instructions that open those which the trade pays into. */
export async function traderOf(
  trine: Trine,
  signer: TransactionSigner,
  element: Element,
  ...paidInto: PoolRole[]
): Promise<Trader & Pick<Receiving, 'opening'>> {
  const tokens = elementTokens(trine, element);
  const accountOf = (role: PoolRole): Promise<Receiving> =>
    receivingAccount(trine, signer, signer.address, tokens[role]);
  const [produced, stable, lp] = await Promise.all([
    accountOf('produced'),
    accountOf('stable'),
    accountOf('lp'),
  ]);
  const opening = paidInto.flatMap((role) => ({ produced, stable, lp })[role].opening);
  return { signer, a: produced.address, b: stable.address, lp: lp.address, opening };
}

export interface SwapOrder extends Slippage {
  readonly element: Element;
  /** Buy the element's token with the stable coin, or sell it. */
  readonly direction: 'buy' | 'sell';
  /** What is paid. */
  readonly amount: bigint;
}

export interface SwapQuote {
  readonly pays: Token;
  readonly receives: Token;
  readonly output: bigint;
  /** The least that the signed swap accepts. */
  readonly minOutput: bigint;
  /** How much less it pays than the pool's present price would, fee included. */
  readonly priceImpactBps: number;
  readonly pool: Pool;
}

export interface SwapAction extends Action {
  readonly quote: SwapQuote;
}

export async function quoteSwap(trine: Trine, order: SwapOrder): Promise<SwapQuote> {
  const { produced, stable } = elementTokens(trine, order.element);
  const [pays, receives] = order.direction === 'buy' ? [stable, produced] : [produced, stable];
  const pool = await fetchPool(trine, order.element);
  const [from, to] = order.direction === 'buy' ? (['b', 'a'] as const) : (['a', 'b'] as const);
  const output = swapOutput(pool, from, order.amount);
  if (output === 0n) throw new InputError(`That is too little to buy any ${receives.symbol}.`);
  const minOutput = withSlippage(output, -1n, order);
  const keptBps = (BPS * output * pool.reserves[from]) / (order.amount * pool.reserves[to]);
  return { pays, receives, output, minOutput, priceImpactBps: Number(BPS - keptBps), pool };
}

export async function swap(trine: Trine, order: Signed & SwapOrder): Promise<SwapAction> {
  const { signer, element, direction, amount } = order;
  const quote = await quoteSwap(trine, order);
  const { pays, receives, minOutput, pool } = quote;
  await requireBalance(trine, signer.address, pays, amount);
  const trader = await traderOf(
    trine,
    signer,
    element,
    direction === 'buy' ? 'produced' : 'stable',
  );
  const action = actionOf(
    trine,
    signer,
    `Swap ${formatTokens(amount, pays)} for ${receives.symbol}`,
    ...trader.opening,
    swapInstruction(pool, trader, direction === 'buy' ? 'b' : 'a', amount, minOutput),
  );
  return { ...action, quote };
}

/** Buys at least `amount` of an element's token with the stable coin. */
export async function buyAtLeast(
  trine: Trine,
  order: Signed & Omit<SwapOrder, 'direction'>,
): Promise<SwapAction> {
  const pool = await fetchPool(trine, order.element);
  // Twice the slippage keeps the signed minimum at or above `amount`, for any slippage allowed.
  const margin = withSlippage(order.amount, 1n, order) - order.amount + 1n;
  const cost = swapInput(pool, 'b', order.amount + 2n * margin);
  if (cost === null) throw new InputError('The pool does not hold that much. Buy less.');
  return swap(trine, { ...order, direction: 'buy', amount: cost });
}

export interface Removal extends Slippage {
  readonly element: Element;
  readonly lp: bigint;
}

/** What removing liquidity pays in the element's token and in the stable coin. */
export async function quoteRemoval(
  trine: Trine,
  { element, lp }: Removal,
): Promise<{ produced: bigint; stable: bigint; pool: Pool }> {
  const pool = await fetchPool(trine, element);
  const { a, b } = withdrawalOf(pool, lp);
  if (a <= 0n || b <= 0n) throw new InputError('That is too little liquidity to remove.');
  return { produced: a, stable: b, pool };
}

export interface RemovalAction extends Action {
  /** The least of each token that the signed removal accepts. */
  readonly least: Readonly<Record<'produced' | 'stable', bigint>>;
}

export async function removeLiquidity(
  trine: Trine,
  removal: Signed & Removal,
): Promise<RemovalAction> {
  const { signer, element, lp } = removal;
  const tokens = elementTokens(trine, element);
  await requireBalance(trine, signer.address, tokens.lp, lp);
  const { produced, stable, pool } = await quoteRemoval(trine, removal);
  const least = { a: withSlippage(produced, -1n, removal), b: withSlippage(stable, -1n, removal) };
  const trader = await traderOf(trine, signer, element, 'produced', 'stable');
  const action = actionOf(
    trine,
    signer,
    `Remove ${formatTokens(lp, tokens.lp)} from the pool`,
    ...trader.opening,
    withdrawInstruction(pool, trader, lp, least),
  );
  return { ...action, least: { produced: least.a, stable: least.b } };
}
