import * as generated from './generated/rules';

export * from './generated/rules';

/** What a share of a reward pool could claim, as of the pool's last update. Any game's pool serves. */
export const poolOwed = generated.poolOwed as (pool: object, share: object) => bigint;
