import type { Instruction, TransactionSigner } from '@solana/kit';
import type { Trine } from '../client';
import { messageOf, SendError, TrineError } from '../errors';
import { chooseBudget } from './budget';
import type { Confirmed } from './confirm';
import { type Cost, measureCost } from './cost';
import { type Budget, type Draft, simulate } from './simulate';
import { type SendOptions, submit } from './submit';

/** One transaction, built but not signed. */
export interface Action extends Draft {
  /** What it does, in words for a player. */
  readonly label: string;
  /** Simulates it without a signature. Throws what `send` would. */
  cost(): Promise<Cost>;
  /** Signs, sends and waits for confirmation. It bids the priority fee of the last `cost`. */
  send(options?: SendOptions): Promise<Confirmed>;
}

export function prepare(trine: Trine, draft: Draft & { readonly label: string }): Action {
  let quoted: Budget | undefined;
  return {
    label: draft.label,
    payer: draft.payer,
    instructions: draft.instructions,
    cost: () =>
      typed(undefined, async () => {
        const { cost, budget } = await measureCost(trine, draft);
        quoted = budget;
        return cost;
      }),
    send: (options = {}) =>
      typed(options.abortSignal, async () => {
        const shown = quoted;
        quoted = undefined;
        const { computeUnits } = await simulate(trine, draft, [], options.abortSignal);
        const stillFits = shown && computeUnits * 1.1 <= shown.computeUnitLimit;
        const budget = stillFits ? shown : await chooseBudget(trine, draft, computeUnits);
        const microLamports = shown?.microLamports ?? budget.microLamports;
        return submit(trine, draft, { ...budget, microLamports }, options);
      }),
  };
}

/** Joins actions into one transaction, which the first one's payer pays for. */
export function combine(trine: Trine, first: Action, ...rest: Action[]): Action {
  const actions = [first, ...rest];
  return prepare(trine, {
    label: actions.map((action) => action.label).join('; '),
    payer: first.payer,
    instructions: actions.flatMap((action) => action.instructions),
  });
}

async function typed<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof TrineError || signal?.aborted) throw cause;
    const message = `The transaction could not be prepared: ${messageOf(cause)}`;
    throw new SendError('rpc', message, { cause });
  }
}

export interface Signed {
  readonly signer: TransactionSigner;
}

/** `prepare`, for instructions that are listed one by one. */
export function actionOf(
  trine: Trine,
  payer: TransactionSigner,
  label: string,
  ...instructions: Instruction[]
): Action {
  return prepare(trine, { label, payer, instructions });
}
