import type { TransactionSigner } from '@solana/kit';
import type { Trine } from '../client';
import { InputError, TrineError } from '../errors';
import { type Action, prepare } from '../send/action';
import type { Confirmed } from '../send/confirm';
import type { Cost } from '../send/cost';
import { fitsInTransaction } from '../send/simulate';
import type { SendOptions } from '../send/submit';
import { join } from '../send/usage';
import { requireBalance } from '../tokens';
import { OnePrompt } from './one-prompt';

/** Something to do, which does not depend on the others of its batch. */
export interface Task {
  /** What it does, in words for a player. */
  readonly label: string;
  action(signer: TransactionSigner): Promise<Action>;
}

export interface RefusedTask {
  readonly label: string;
  readonly error: TrineError;
}

/** One transaction of a batch. */
export interface BatchPart {
  readonly labels: readonly string[];
  readonly action: Action;
  readonly cost: Cost;
}

export type PartOutcome = { readonly labels: readonly string[] } & (
  { readonly confirmed: Confirmed } | { readonly error: unknown }
);

export interface Batch {
  readonly parts: readonly BatchPart[];
  /** The tasks that cannot be done now, and are left out. */
  readonly refused: readonly RefusedTask[];
  /** The sum of the parts' costs. The rent of an account that several would create counts in each. */
  readonly cost: Cost;
  /** Signs every part in one prompt. Each lands or fails by itself, so this never rejects. */
  send(options?: SendOptions): Promise<PartOutcome[]>;
}

interface Built {
  readonly label: string;
  readonly action: Action;
}

/** Building a task reads the chain a few times, and RPC servers limit bursts. */
const BUILT_AT_ONCE = 5;

/** Packs tasks into few transactions, and simulates each. Throws if none of the tasks can be done. */
export async function planBatch(
  trine: Trine,
  { signer, tasks }: { readonly signer: TransactionSigner; readonly tasks: readonly Task[] },
): Promise<Batch> {
  const prompt = new OnePrompt(signer);
  const refused: RefusedTask[] = [];
  const leaveOut = (label: string, error: unknown): [] => {
    // A failed request says nothing about the task, so it must not shorten the batch.
    if (!(error instanceof TrineError) || error.kind === 'rpc') throw error;
    refused.push({ label, error });
    return [];
  };
  const build = async (task: Task): Promise<Built[]> => {
    try {
      return [{ label: task.label, action: await task.action(prompt.signer) }];
    } catch (error) {
      return leaveOut(task.label, error);
    }
  };
  const together = (group: readonly Built[]): Action =>
    prepare(trine, { ...join(group.map(({ action }) => action)), payer: prompt.signer });

  const groups: Built[][] = [];
  for (let from = 0; from < tasks.length; from += BUILT_AT_ONCE) {
    const some = await Promise.all(tasks.slice(from, from + BUILT_AT_ONCE).map(build));
    for (const built of some.flat()) {
      const last = groups.at(-1);
      if (last && fitsInTransaction(together([...last, built]))) last.push(built);
      else groups.push([built]);
    }
  }

  // Halving a group that fails isolates a refusal, and also cures a shortage of compute.
  const parts: BatchPart[] = [];
  for (let group = groups.shift(); group; group = groups.shift()) {
    const [action, labels] = [together(group), group.map(({ label }) => label)];
    try {
      parts.push({ labels, action, cost: await action.cost() });
    } catch (error) {
      if (error instanceof TrineError && error.kind === 'rpc') throw error;
      const half = Math.floor(group.length / 2);
      if (half === 0) leaveOut(labels.join(), error);
      else groups.unshift(group.slice(0, half), group.slice(half));
    }
  }
  if (parts.length === 0) throw refused[0]?.error ?? new InputError('There is nothing to do now.');

  // The parts land in any order, so none can count on what another pays out.
  const payments = parts.flatMap(({ cost }) => cost.tokens.filter(({ amount }) => amount > 0n));
  for (const { token, amount } of totals(payments, ({ token }) => token.address))
    await requireBalance(trine, signer.address, token, amount);

  const sendPart = ({ labels, action }: BatchPart, options?: SendOptions): Promise<PartOutcome> =>
    action.send(options).then(
      (confirmed) => ({ labels, confirmed }),
      (error: unknown) => ({ labels, error }),
    );
  return {
    parts,
    refused,
    cost: sumOf(parts.map(({ cost }) => cost)),
    send: (options) => prompt.run(parts.map((part) => () => sendPart(part, options))),
  };
}

function totals<Move extends { amount: bigint }>(
  moves: Move[],
  key: (move: Move) => string,
): Move[] {
  const sums = new Map<string, Move>();
  for (const move of moves)
    sums.set(key(move), { ...move, amount: move.amount + (sums.get(key(move))?.amount ?? 0n) });
  return [...sums.values()].filter(({ amount }) => amount !== 0n);
}

function sumOf(costs: readonly Cost[]): Cost {
  return costs.reduce((sum, cost) => ({
    // One prompt of an owner is enough to name the batch after.
    ...(cost.signedBy === 'owner' ? { ...sum, ...cost } : { ...cost, ...sum }),
    ...(cost.sponsoredLamports !== undefined && {
      sponsoredLamports: (sum.sponsoredLamports ?? 0n) + cost.sponsoredLamports,
    }),
    lamports: sum.lamports + cost.lamports,
    feeLamports: sum.feeLamports + cost.feeLamports,
    computeUnits: sum.computeUnits + cost.computeUnits,
    tokens: totals([...sum.tokens, ...cost.tokens], ({ token }) => token.address),
    others: totals([...sum.others, ...cost.others], ({ mint }) => mint),
  }));
}
