import { formatSol } from '@trine/sdk';

const DAY_MS = 86_400_000;
/** Longer than a refused job waits to be tried again. */
const REFUSAL_SHOWS_MS = 600_000;

/** An amount that counts for 24 hours. It starts as an estimate, and its holder may correct it. */
export interface Charge {
  lamports: bigint;
  readonly at: number;
}

/** Limits the rent that the keeper pays and nobody repays, as when a deposit falls short. */
export class RentAllowance {
  #charges: Charge[] = [];
  #refusedAt = -Infinity;

  constructor(readonly lamportsPerDay: bigint) {}

  /** In the last 24 hours. */
  get spent(): bigint {
    const since = performance.now() - DAY_MS;
    this.#charges = this.#charges.filter(({ at }) => at > since);
    return this.#charges.reduce((sum, { lamports }) => sum + lamports, 0n);
  }

  get refusedLately(): boolean {
    return performance.now() - this.#refusedAt < REFUSAL_SHOWS_MS;
  }

  /** Sets an amount aside before it is spent, so that jobs in flight cannot overdraw together. */
  charge(lamports: bigint): Charge {
    const left = this.lamportsPerDay - this.spent;
    if (lamports > left) {
      this.#refusedAt = performance.now();
      throw new Error(
        `It would take ${formatSol(lamports)} that nobody repays, which the day's rent allowance of ${formatSol(this.lamportsPerDay)} has no room for.`,
      );
    }
    const charge = { lamports, at: performance.now() };
    this.#charges.push(charge);
    return charge;
  }
}
