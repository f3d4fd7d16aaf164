import { type Address, compileTransaction, type EncodedAccount } from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import { formatSol, formatTokens } from '../amounts';
import type { Trine } from '../client';
import type { Token } from '../deployment';
import { TrineError } from '../errors';
import { readTokenAccount } from '../tokens';
import { chooseBudget, priorityFeeLamports } from './budget';
import { rehearse, type Route } from './route';
import { type Budget, buildMessage, type Draft, writableAccounts } from './simulate';

/** What an action takes from its payer, by simulation. A negative amount is received. */
export interface Cost {
  /** All the SOL: fees, rent and prepayments, less what comes back. */
  readonly lamports: bigint;
  /** The part of `lamports` that is the network's fee, priority fee included. */
  readonly feeLamports: bigint;
  /** The part of `lamports` that a sponsor pays. Absent with no sponsor. */
  readonly sponsoredLamports?: bigint;
  /** Which of a pass's keys signs. Absent for a wallet, and where the pass need not sign. */
  readonly signedBy?: 'session' | 'owner';
  readonly computeUnits: number;
  /** The deployment's tokens. */
  readonly tokens: readonly { readonly token: Token; readonly amount: bigint }[];
  /** NFTs, and any mint that the deployment does not name. */
  readonly others: readonly { readonly mint: Address; readonly amount: bigint }[];
}

/** A transaction would take more SOL than `maxLamports` allows. Nothing was signed. */
export class CostLimitError extends TrineError {
  override readonly name = 'CostLimitError';

  constructor(
    readonly lamports: bigint,
    readonly maxLamports: bigint,
  ) {
    const [cost, limit] = [lamports, maxLamports].map((it) => formatSol(it));
    super('not-ready', `This would cost ${cost} that nobody repays, and the limit is ${limit}.`);
  }
}

const LAMPORTS_PER_SIGNATURE = 5_000n;

export async function measureCost(
  trine: Trine,
  draft: Draft,
  quoted?: Budget,
  abortSignal?: AbortSignal,
): Promise<{ cost: Cost; budget: Budget; route: Route }> {
  const watch = writableAccounts(draft);
  const [before, route] = await Promise.all([
    fetchRawAccounts(trine, watch),
    rehearse(trine, draft, watch, abortSignal),
  ]);
  const { after, computeUnits, carried, topUp, way } = route;
  const budget = await chooseBudget(trine, carried, computeUnits, quoted);
  const signers = Object.keys(compileTransaction(buildMessage(carried, budget)).signatures);
  const signatures = signers.length + (way?.pending?.extraSignatures ?? 0);
  const priorityFee = priorityFeeLamports(budget);

  const spent = new Map<Address, bigint>();
  const tally = (accounts: (EncodedAccount | null)[], sign: bigint): void => {
    for (const held of accounts.map(readTokenAccount)) {
      if (held?.owner !== draft.payer.address) continue;
      spent.set(held.mint, (spent.get(held.mint) ?? 0n) + sign * held.amount);
    }
  };
  tally(before, 1n);
  tally(after, -1n);
  const tokens: Cost['tokens'][number][] = [];
  const others: Cost['others'][number][] = [];
  for (const [mint, amount] of spent) {
    if (amount === 0n) continue;
    const token = Object.values(trine.deployment.mints).find((it) => it.address === mint);
    if (token) tokens.push({ token, amount });
    else others.push({ mint, amount });
  }

  const feeLamports = BigInt(signatures) * LAMPORTS_PER_SIGNATURE + priorityFee;
  // The simulation takes the signatures' fee from whoever pays it, and no priority fee.
  const unseenFee = carried.payer.address === draft.payer.address ? priorityFee : feeLamports;
  const paid = (before[0]?.lamports ?? 0n) + topUp - (after[0]?.lamports ?? 0n);
  // What is left of a top-up stays with the player, and is no part of this cost.
  const fronted = paid <= 0n ? 0n : paid < topUp ? paid : topUp;
  const cost: Cost = {
    lamports: paid + unseenFee,
    feeLamports,
    computeUnits,
    tokens,
    others,
    ...(carried.sponsor && { sponsoredLamports: feeLamports + fronted }),
    ...(way?.signedBy && { signedBy: way.signedBy }),
  };
  return { cost, budget, route };
}

/** A cost in words: `pays 200 MST and 0.0213 SOL`. It leaves out what a sponsor pays. */
export function formatCost({ lamports: all, sponsoredLamports = 0n, tokens }: Cost): string {
  const lamports = all - sponsoredLamports;
  const side = (verb: string, sign: bigint): string[] => {
    const parts = tokens
      .filter(({ amount }) => amount * sign > 0n)
      .map(({ token, amount }) => formatTokens(amount * sign, token));
    if (lamports * sign > 0n) parts.push(formatSol(lamports * sign));
    return parts.length > 0 ? [`${verb} ${parts.join(' and ')}`] : [];
  };
  return [...side('pays', 1n), ...side('receives', -1n)].join('; ') || 'pays nothing';
}
