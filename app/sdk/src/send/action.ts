import type { Instruction, TransactionSigner } from '@solana/kit';
import type { Trine } from '../client';
import { messageOf, SendError, TrineError } from '../errors';
import { SponsorError } from '../sponsor/error';
import { chooseBudget } from './budget';
import { type Confirmed, isUndecided } from './confirm';
import { type Cost, CostLimitError, measureCost } from './cost';
import type { Parcel } from './courier';
import { renewing } from './renew';
import { carry, rehearse, type Route } from './route';
import type { Budget, Draft } from './simulate';
import { type Flight, follow, type SendOptions, sign } from './submit';
import { join } from './usage';

/** One transaction, built but not signed. */
export interface Action extends Draft {
  /** What it does, in words for a player. */
  readonly label: string;
  /** Simulates it without a signature. Throws what `send` would. */
  cost(): Promise<Cost>;
  /**
   * Signs, sends and waits for confirmation. It bids the priority fee of the last `cost`. Each call
   * does the action once, but one that follows a call with no verdict finishes that one instead.
   */
  send(options?: SendOptions): Promise<Confirmed>;
}

const MOST_MEASUREMENTS = 4;
const MOST_TOP_UPS = 4;

export function prepare(trine: Trine, draft: Draft & { readonly label: string }): Action {
  let quoted: Budget | undefined;
  const interrupted: Flight[] = [];

  async function land(flight: Flight, options: SendOptions, again: boolean): Promise<Confirmed> {
    try {
      return await follow(trine, flight, options, again);
    } finally {
      if (isUndecided(flight.signature)) interrupted.push(flight);
    }
  }

  async function send(options: SendOptions): Promise<Confirmed> {
    const shown = quoted;
    quoted = undefined;
    for (let flight; (flight = interrupted.shift());) {
      // If `confirm` has given the caller its verdict since, this call means another.
      if (!isUndecided(flight.signature)) continue;
      try {
        return await land(flight, options, true);
      } catch (error) {
        if (!(error instanceof SendError && error.kind === 'expired')) throw error;
      }
    }
    return renewing(draft, async (current) => {
      for (let attempt = 1; ; attempt++) {
        const { route, budget } = await planToSend(trine, current, shown, options);
        try {
          return await travel(route, budget, options);
        } catch (error) {
          if (!route.carried.sponsor || !wasOutspent(error) || attempt === MOST_TOP_UPS)
            throw error;
        }
      }
    });
  }

  async function travel(route: Route, budget: Budget, options: SendOptions): Promise<Confirmed> {
    const pending = route.way?.pending;
    if (!pending) return land(await sign(trine, route.carried, budget, options), options, false);

    const { abortSignal } = options;
    const signParcel = async (parcel: Parcel): Promise<Flight> => {
      const player = draft.payer.address;
      const { carried, computeUnits } = await carry(trine, player, parcel, [], abortSignal);
      const fitted = await chooseBudget(trine, carried, computeUnits, budget);
      return sign(trine, carried, fitted, { abortSignal });
    };
    const sendAhead = async (parcel: Parcel): Promise<Confirmed> =>
      follow(trine, await signParcel(parcel), { abortSignal }).catch((cause: unknown) => {
        if (!(cause instanceof SendError && cause.kind === 'unconfirmed')) throw cause;
        const message = 'The approval was not confirmed, so the action was not sent. Try again.';
        throw new SendError('rpc', message, { cause });
      });
    let finish = (): void => {};
    const finished = new Promise<void>((resolve) => (finish = resolve));
    try {
      options.onStatus?.({ step: 'signing' });
      const parcel = await pending.resolve({ send: sendAhead, finished, abortSignal });
      return await land(await signParcel(parcel), options, false);
    } finally {
      finish();
    }
  }

  return {
    label: draft.label,
    payer: draft.payer,
    instructions: draft.instructions,
    cost: () =>
      typed(undefined, async () => {
        const { cost, budget } = await renewing(draft, (current) => measureCost(trine, current));
        quoted = budget;
        return cost;
      }),
    send: (options = {}) => typed(options.abortSignal, () => send(options)),
  };
}

/** Whether another of the player's transactions may have taken SOL that a top-up counted on. */
function wasOutspent(error: unknown): boolean {
  if (error instanceof SponsorError) return error.reason === 'would-fail';
  return error instanceof TrineError && error.kind === 'insufficient-sol';
}

async function planToSend(
  trine: Trine,
  draft: Draft,
  quoted: Budget | undefined,
  { maxLamports, abortSignal }: SendOptions,
): Promise<{ route: Route; budget: Budget }> {
  if (maxLamports === undefined) {
    const route = await rehearse(trine, draft, [], abortSignal);
    return { route, budget: await chooseBudget(trine, route.carried, route.computeUnits, quoted) };
  }
  // Another of the payer's transactions can land between the read of its balance and the
  // simulation, and then counts as part of this one's cost. So a cost must repeat to be believed.
  for (let measured = 1, last; ; measured++) {
    const { cost, ...plan } = await measureCost(trine, draft, quoted, abortSignal);
    if (cost.lamports <= maxLamports) return plan;
    if (cost.lamports === last || measured === MOST_MEASUREMENTS) {
      throw new CostLimitError(cost.lamports, maxLamports);
    }
    last = cost.lamports;
  }
}

/**
 * Joins actions into one transaction, which the first one's payer pays for. What they share is
 * counted once: an account is opened once, and a prop is bought for each use that lacks one.
 */
export function combine(trine: Trine, first: Action, ...rest: Action[]): Action {
  return prepare(trine, { ...join([first, ...rest]), payer: first.payer });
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
