import type { Address } from '@solana/kit';
import { formatSol, type Game, GAME_TITLES, solBalance, type Trine } from '@trine/sdk';

import type { GameServices } from '../games';
import type { Gauges } from '../games/service';
import type { GameBacklog, GameKeeper } from './game-keeper';

export interface Health {
  /** `degraded` has warnings. `down` means that the chain cannot be read. */
  readonly status: 'ok' | 'degraded' | 'down';
  readonly warnings: readonly string[];
  readonly keeper: { readonly address: Address; readonly balanceLamports: number | null } | null;
  readonly games: Readonly<Partial<Record<Game, Partial<GameBacklog> & Gauges['values']>>>;
}

/** Enough for a handful of settles in flight, each of which fronts an NFT's rent and fee. */
const LOW_BALANCE_LAMPORTS = 250_000_000n;
const LATE_DRAW_SECS = 120;

export async function keeperHealth(
  trine: Trine,
  address: Address,
  keepers: readonly GameKeeper[],
  services: GameServices,
): Promise<Health> {
  const [balance, ...reports] = await Promise.all([
    solBalance(trine, address).catch(() => null),
    ...keepers.map((keeper) => gameReport(keeper, services)),
  ]);
  const warnings = reports.flatMap((report) => report.warnings);
  if (balance === null) warnings.unshift('No RPC endpoint answers.');
  else if (balance < LOW_BALANCE_LAMPORTS) {
    warnings.unshift(`The keeper has ${formatSol(balance)}. Send SOL to ${address}.`);
  }
  const down = balance === null || reports.some((report) => report.blind);
  return {
    status: down ? 'down' : warnings.length > 0 ? 'degraded' : 'ok',
    warnings,
    keeper: { address, balanceLamports: balance === null ? null : Number(balance) },
    games: Object.fromEntries(reports.map(({ game, values }) => [game, values])),
  };
}

async function gameReport(
  keeper: GameKeeper,
  services: GameServices,
): Promise<{ game: Game; blind: boolean; values: object; warnings: string[] }> {
  const { trine, game, timing } = keeper.context;
  const unread: Gauges = { values: {}, warnings: ['Its accounts cannot be read.'] };
  const gauges = await services[game]?.gauges?.(trine).catch(() => unread);
  const { backlog } = keeper;
  const { scannedSecsAgo, oldestDueSecs, failingJobs } = backlog;
  const blind = scannedSecsAgo === null || scannedSecsAgo * 1000 > 3 * timing.rescanMs;
  const warnings = [
    blind && 'The keeper has no recent scan. Check the RPC endpoint.',
    oldestDueSecs > LATE_DRAW_SECS && `A draw has been due for ${oldestDueSecs} s. See the log.`,
    failingJobs > 0 && `${failingJobs} of its jobs keep failing. See the log.`,
    keeper.clock.warning,
    ...(gauges?.warnings ?? []),
  ];
  return {
    game,
    blind,
    values: { ...backlog, ...gauges?.values },
    warnings: warnings.flatMap((text) => (text ? [`${GAME_TITLES[game]}: ${text}`] : [])),
  };
}
