import type { Address, ReadonlyUint8Array } from '@solana/kit';
import type { Schedule, SharedSettings, TimeScale } from '../shared';
import { rule } from './call';

export const roundTime = rule<[schedule: Schedule, round: bigint], bigint>('shared', 'round_time');

export const latestRoundAt = rule<[schedule: Schedule, time: bigint], bigint>(
  'shared',
  'latest_round_at',
);

/** How long a provider must be silent before a draw may move to another. */
export const moveAfterSecs = rule<[], bigint>('shared', 'move_after_secs');

export const drawSeed = rule<
  [program: Address, purpose: string, holder: Address, dueAt: bigint, value: ReadonlyUint8Array],
  Uint8Array
>('shared', 'draw_seed');

export const checkTimeScale = rule<[scale: TimeScale], null>('shared', 'check_time_scale');

export const checkLead = rule<[leadSecs: SharedSettings['leadSecs']], null>('shared', 'check_lead');

export const checkDelay = rule<[delaySecs: SharedSettings['delaySecs']], null>(
  'shared',
  'check_delay',
);

export const checkBaseUri = rule<[baseUri: string], null>('shared', 'check_base_uri');

/** The real seconds that a span of game time takes. */
export const realSecs = rule<[scale: TimeScale, gameSecs: number], bigint>('shared', 'real_secs');

export const baseUnits = rule<[whole: bigint, decimals: number], bigint>('shared', 'base_units');

/** What a share of a reward pool could claim, as of the pool's last update. */
export const poolOwed = rule<[pool: object, share: object], bigint>('shared', 'pool_owed');
