import type { Address } from '@solana/kit';
import { formatSol, type Game, GAME_TITLES, solBalance, type Trine } from '@trine/sdk';
import type { EndpointReport, RpcPool } from '@trine/sdk/rpc';

import { endpointHealth } from '../endpoint-health';
import type { GameServices } from '../games';
import type { Gauges } from '../games/service';
import type { PartHealth } from '../http/part';
import { fetchPauses, pauseWarnings } from '../pauses';
import type { GameBacklog, GameKeeper } from './game-keeper';
import type { Reader } from './reader';
import type { RentAllowance } from './rent-allowance';

export interface Health {
  /** `degraded` has warnings. `down` means that the chain cannot be read. */
  readonly status: 'ok' | 'degraded' | 'down';
  readonly warnings: readonly string[];
  readonly keeper: {
    readonly address: Address;
    readonly balanceLamports: number | null;
    /** In the last 24 hours, and not repaid. */
    readonly rentPaidLamports: number;
  } | null;
  readonly endpoints: readonly EndpointReport[];
  readonly games: Readonly<Partial<Record<Game, Partial<GameBacklog> & PartHealth['values']>>>;
  readonly index?: PartHealth['values'];
  readonly sponsor?: PartHealth['values'];
}

/** Enough for a handful of settles in flight, each of which fronts an NFT's rent and fee. */
const LOW_BALANCE_LAMPORTS = 250_000_000n;
const LATE_DRAW_SECS = 120;

export async function keeperHealth(
  { trine, reader, rpc, rent }: { trine: Trine; reader: Reader; rpc: RpcPool; rent: RentAllowance },
  address: Address,
  keepers: readonly GameKeeper[],
  services: GameServices,
): Promise<Health> {
  const [balance, pauses, ...reports] = await Promise.all([
    solBalance(trine, address).catch(() => null),
    reader.read(fetchPauses),
    ...keepers.map((keeper) => gameReport(keeper, services)),
  ]);
  const network = endpointHealth(rpc, balance !== null);
  const warnings = [
    ...network.warnings,
    ...reports.flatMap((report) => report.warnings),
    ...pauseWarnings(pauses),
  ];
  if (balance !== null && balance < LOW_BALANCE_LAMPORTS) {
    warnings.unshift(`The keeper has ${formatSol(balance)}. Send SOL to ${address}.`);
  }
  if (rent.refusedLately && keepers.some(({ backlog }) => backlog.failingJobs > 0)) {
    warnings.push(
      `Jobs need more rent than players prepaid, and the keeper's ${formatSol(rent.lamportsPerDay)} a day for that does not cover it. Raise TRINE_KEEPER_RENT_SOL, or leave those draws to their players.`,
    );
  }
  const down = network.down || reports.some((report) => report.blind);
  return {
    status: down ? 'down' : warnings.length > 0 ? 'degraded' : 'ok',
    warnings,
    keeper: {
      address,
      balanceLamports: balance === null ? null : Number(balance),
      rentPaidLamports: Number(rent.spent),
    },
    endpoints: network.endpoints,
    games: Object.fromEntries(
      reports.map(({ game, values }) => [game, { ...values, paused: pauses.get(game) }]),
    ),
  };
}

async function gameReport(
  keeper: GameKeeper,
  services: GameServices,
): Promise<{ game: Game; blind: boolean; values: object; warnings: string[] }> {
  const { reader, game, timing } = keeper.context;
  const unread: Gauges = { values: {}, warnings: ['Its accounts cannot be read.'] };
  const gauges = await reader
    .read(async (trine) => services[game]?.gauges?.(trine))
    .catch(() => unread);
  const { backlog } = keeper;
  const { scannedSecsAgo, oldestDueSecs, expiredDraws, failingJobs } = backlog;
  const blind = scannedSecsAgo === null || scannedSecsAgo * 1000 > 3 * timing.rescanMs;
  const warnings = [
    blind && 'The keeper has no recent scan. Check the RPC endpoint.',
    oldestDueSecs > LATE_DRAW_SECS && `A draw has been due for ${oldestDueSecs} s. See the log.`,
    expiredDraws > 0 && `${expiredDraws} of its draws have expired. Their players can end them.`,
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
