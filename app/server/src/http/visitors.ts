import type { Visitor } from '@trine/sdk/rpc';
import type { Context, MiddlewareHandler } from 'hono';

import { costOf } from './call-cost';
import { type Rate, RateLimit } from './rate-limit';
import { type ClientOf, spendOrRefuse } from './request';

/** Each client's allowance. A request costs 1, or what its RPC calls cost if that is more. */
export class Visitors {
  readonly #limit: RateLimit | undefined;

  constructor(
    rate: Rate | undefined,
    private readonly clientOf: ClientOf,
  ) {
    this.#limit = rate && new RateLimit(rate);
  }

  /** Refuses a client that has spent its allowance. */
  readonly admit: MiddlewareHandler = (c, next) => {
    if (this.#limit) spendOrRefuse('Too many requests.', [[this.#limit, this.clientOf(c)]]);
    return next();
  };

  /** Who an admitted request's calls are for. What they cost beyond the allowance is owed. */
  of(c: Context): Visitor {
    const id = this.clientOf(c);
    let prepaid = 1;
    return {
      id,
      onCall: (call) => {
        this.#limit?.spend(id, costOf(call) - prepaid);
        prepaid = 0;
      },
    };
  }
}
