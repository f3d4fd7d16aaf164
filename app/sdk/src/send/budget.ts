import type { PriorityFee, Trine } from '../client';
import type { Carried } from './courier';
import { type Budget, MAX_COMPUTE_UNITS, mayBeModified, writableAccounts } from './simulate';

/** State can move between the simulation and the block, and a PDA search costs 1,500 a try. */
const HEADROOM = 1.2;
const HEADROOM_UNITS = 6_000;
/** The least headroom with which a quoted limit is kept. */
const KEPT_HEADROOM = 1.1;
/** For the guard instructions that wallets append. */
const WALLET_UNITS = 30_000;

/** Recent fees are each slot's lowest, which is nearly always 0 even when blocks are full. */
const PUBLIC_FLOOR_MICRO_LAMPORTS = 10_000n;
const RAISE_LASTS_MS = 10 * 60_000;

/** By client, since a retry is often a new action. */
const raises = new WeakMap<PriorityFee, { microLamports: bigint; until: number }>();

/** The budget for a simulation's `computeUnits`. A price that was `quoted` to the player is kept. */
export async function chooseBudget(
  trine: Trine,
  draft: Carried,
  computeUnits: number,
  quoted?: Budget,
): Promise<Budget> {
  const spare = mayBeModified(draft) ? WALLET_UNITS : 0;
  if (quoted && computeUnits * KEPT_HEADROOM + spare <= quoted.computeUnitLimit) return quoted;
  const limit = Math.ceil(computeUnits * HEADROOM) + HEADROOM_UNITS + spare;
  return {
    computeUnitLimit: Math.min(limit, MAX_COMPUTE_UNITS),
    microLamports: quoted?.microLamports ?? (await priorityPrice(trine, draft)),
  };
}

export function priorityFeeLamports({ computeUnitLimit, microLamports }: Budget): bigint {
  return (BigInt(computeUnitLimit) * microLamports + 999_999n) / 1_000_000n;
}

/** For a while, this client bids at least twice the price of a transaction that found no block. */
export function raisePriceAfterExpiry(trine: Trine, { microLamports }: Budget): void {
  raises.set(trine.priorityFee, {
    microLamports: greatest(microLamports * 2n, PUBLIC_FLOOR_MICRO_LAMPORTS, raisedPrice(trine)),
    until: Date.now() + RAISE_LASTS_MS,
  });
}

function raisedPrice({ priorityFee }: Trine): bigint {
  const raise = raises.get(priorityFee);
  return raise && Date.now() < raise.until ? raise.microLamports : 0n;
}

/** The upper quartile of recent prices for these accounts, between the floor and the cap. */
async function priorityPrice(trine: Trine, draft: Carried): Promise<bigint> {
  const isLocal = trine.deployment.cluster === 'local';
  const { maxMicroLamports: ours, minMicroLamports } = trine.priorityFee;
  const sponsors = draft.sponsor?.maxMicroLamports ?? ours;
  const cap = sponsors < ours ? sponsors : ours;
  if (cap === 0n) return 0n;
  // Some RPC servers do not offer this method, and the floor stands in for it.
  const recent = await trine.rpc
    .getRecentPrioritizationFees(writableAccounts(draft))
    .send()
    .catch(() => []);
  const prices = recent.map((it) => it.prioritizationFee).sort((a, b) => Number(a - b));
  const price = greatest(
    prices[Math.floor(prices.length * 0.75)] ?? 0n,
    minMicroLamports ?? (isLocal ? 0n : PUBLIC_FLOOR_MICRO_LAMPORTS),
    raisedPrice(trine),
  );
  return price < cap ? price : cap;
}

function greatest(...prices: bigint[]): bigint {
  return prices.reduce((most, price) => (price > most ? price : most));
}
