import type { Trine } from '../client';
import { type Budget, type Draft, MAX_COMPUTE_UNITS, writableAccounts } from './simulate';

/** State can move between the simulation and the block, and a PDA search costs 1,500 a try. */
const HEADROOM = 1.2;
const HEADROOM_UNITS = 6_000;

let budgets = 0;

export function computeUnitLimitFor(computeUnits: number): number {
  return Math.min(Math.ceil(computeUnits * HEADROOM) + HEADROOM_UNITS, MAX_COMPUTE_UNITS);
}

export async function chooseBudget(
  trine: Trine,
  draft: Draft,
  computeUnits: number,
): Promise<Budget> {
  // Two equal actions under one blockhash would have one signature, and only the first would run.
  const distinct = budgets++ % 256;
  return {
    computeUnitLimit: Math.min(computeUnitLimitFor(computeUnits) + distinct, MAX_COMPUTE_UNITS),
    microLamports: await priorityPrice(trine, draft),
  };
}

export function priorityFeeLamports({ computeUnitLimit, microLamports }: Budget): bigint {
  return (BigInt(computeUnitLimit) * microLamports + 999_999n) / 1_000_000n;
}

/** The upper quartile of recent prices for these accounts, held to the cap. */
async function priorityPrice(trine: Trine, draft: Draft): Promise<bigint> {
  const cap = trine.priorityFee.maxMicroLamports;
  if (cap === 0n) return 0n;
  // Some RPC servers do not offer this method, and a transaction is valid without the fee.
  const recent = await trine.rpc
    .getRecentPrioritizationFees(writableAccounts(draft))
    .send()
    .catch(() => []);
  const prices = recent.map((it) => it.prioritizationFee).sort((a, b) => Number(a - b));
  const price = prices[Math.floor(prices.length * 0.75)] ?? 0n;
  return price < cap ? price : cap;
}
