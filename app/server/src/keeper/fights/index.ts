import type { Address, TransactionSigner } from '@solana/kit';
import { fitsInTransaction, isRefusal, type Sequel, sendInOrder } from '@trine/sdk';

import type { KeeperContext } from '../context';
import { type PlannedFight, planFights } from './plan';

/** Each names five accounts of its own, and no more than this many always fit. */
const FIGHTS_PER_TRANSACTION = 4;
/** With the budget's headroom, this is under a transaction's limit. */
const MOST_UNITS = 1_100_000;

/** Settles a field's queue several fights to a transaction, and several transactions at once. */
export class FightSettler {
  /** Transactions in flight. Each that lands out of turn wastes a fee, so it shrinks when one does. */
  #window: number;

  constructor(
    private readonly context: KeeperContext,
    private readonly mostInFlight: number,
  ) {
    this.#window = mostInFlight;
  }

  /**
   * Settles the leading `challenges` of one field, and gives how many. With 0, the first must be
   * settled alone, which asks the program for its opponent and so does not depend on the plan.
   */
  async settle(challenges: readonly Address[]): Promise<number> {
    const { trine, signer, signal: abortSignal } = this.context;
    let settled = 0;
    for (let left = challenges; left.length > 0 && !abortSignal.aborted;) {
      const next = left.slice(0, this.#window * FIGHTS_PER_TRANSACTION);
      const [first, ...sequels] = pack(signer, await planFights(trine, next)).slice(
        0,
        this.#window,
      );
      if (!first) break;
      const landed = await sendInOrder(trine, first, sequels, { abortSignal }).catch(
        (error: unknown) => {
          if (isRefusal(error)) return [];
          throw error;
        },
      );
      const count = [first, ...sequels]
        .slice(0, landed.length)
        .flatMap((it) => it.instructions).length;
      settled += count;
      const whole = landed.length > sequels.length;
      this.#window = whole ? Math.min(2 * this.#window, this.mostInFlight) : landed.length || 1;
      if (count === 0) break;
      left = left.slice(count);
    }
    return settled;
  }
}

function pack(payer: TransactionSigner, fights: readonly PlannedFight[]): Sequel[] {
  const packed: Sequel[] = [];
  for (const { instruction, computeUnits } of fights) {
    const last = packed.at(-1);
    const joined = last && {
      payer,
      instructions: [...last.instructions, instruction],
      computeUnits: last.computeUnits + computeUnits,
    };
    if (joined && joined.computeUnits <= MOST_UNITS && fitsInTransaction(joined)) {
      packed[packed.length - 1] = joined;
    } else packed.push({ payer, instructions: [instruction], computeUnits });
  }
  return packed;
}
