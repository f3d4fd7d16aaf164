// Instructions that can mend themselves after a failure, within what the player asked for.

import type { Instruction } from '@solana/kit';
import { TrineError } from '../errors';
import type { Draft } from './simulate';
import { join } from './usage';

/**
 * Gives the instructions to try in place of one whose transaction failed, or `undefined` if the
 * failure is not its own. It may throw a better explanation.
 */
export type Renew = (error: TrineError) => Promise<readonly Instruction[] | undefined>;

type Renewable = Instruction & { readonly renew?: Renew };

/** Each attempt after the first means that someone else's transaction came in between. */
const MOST_ATTEMPTS = 20;
/** After these, the transaction has not run and never will. */
const FINAL = ['refused', 'failed'];

export function renewable(instruction: Instruction, renew: Renew): Instruction {
  const marked: Renewable = { ...instruction, renew };
  return marked;
}

/** Runs `work` on the draft, and again on each mended one. */
export async function renewing<T>(draft: Draft, work: (draft: Draft) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(draft);
    } catch (error) {
      const final = error instanceof TrineError && FINAL.includes(error.kind);
      const instructions = final && attempt < MOST_ATTEMPTS && (await renewAll(draft, error));
      if (!instructions) throw error;
      draft = { payer: draft.payer, instructions };
    }
  }
}

async function renewAll(
  draft: Draft,
  error: TrineError,
): Promise<readonly Instruction[] | undefined> {
  const instructions: Instruction[] = [];
  let changed = false;
  for (const instruction of draft.instructions as readonly Renewable[]) {
    const renewed = await instruction.renew?.(error);
    changed ||= renewed !== undefined;
    instructions.push(...(renewed ?? [instruction]));
  }
  return changed ? join([{ label: '', instructions }]).instructions : undefined;
}
