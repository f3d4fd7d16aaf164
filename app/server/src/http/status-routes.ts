import { chainTime, type Trine } from '@trine/sdk';
import type { RpcPool } from '@trine/sdk/rpc';
import { Hono } from 'hono';
import { Registry } from 'prom-client';

import { endpointHealth } from '../endpoint-health';
import type { Health } from '../keeper/health';
import { healthGauges } from '../metrics';
import { fetchPauses, pauseWarnings } from '../pauses';
import type { PartHealth, ServerPart } from './part';

const UNREADABLE: PartHealth = { values: {}, warnings: [] };

/** `/health` and `/metrics`. Each part adds a section, and its warnings. */
export function statusRoutes(
  base: () => Promise<Health>,
  parts: readonly Pick<ServerPart, 'name' | 'health'>[],
  metrics: Registry,
): Hono {
  async function health(): Promise<Health> {
    const [core, ...reports] = await Promise.all([
      base(),
      ...parts.map(async (part) => {
        const failed = { ...UNREADABLE, warnings: [`The ${part.name} cannot report its health.`] };
        return [part.name, (await part.health?.().catch(() => failed)) ?? UNREADABLE] as const;
      }),
    ]);
    const warnings = [...core.warnings, ...reports.flatMap(([, it]) => it.warnings)];
    return {
      ...core,
      ...Object.fromEntries(reports.map(([name, { values }]) => [name, values])),
      status: core.status === 'ok' && warnings.length > 0 ? 'degraded' : core.status,
      warnings,
    };
  }
  const names = parts.map(({ name }) => name);

  return new Hono()
    .get('/health', async (c) => {
      const report = await health();
      return c.json(report, report.status === 'down' ? 503 : 200, { 'cache-control': 'no-store' });
    })
    .get('/metrics', async (c) => {
      const all = Registry.merge([metrics, healthGauges(await health(), names)]);
      const headers = { 'content-type': all.contentType, 'cache-control': 'no-store' };
      return c.body(await all.metrics(), 200, headers);
    });
}

/** The health of a server with no keeper. `reading` may answer from the index. */
export async function serverHealth(trine: Trine, reading: Trine, pool: RpcPool): Promise<Health> {
  const [now, pauses] = await Promise.all([
    chainTime(trine).catch(() => null),
    fetchPauses(reading),
  ]);
  const { down, endpoints, ...network } = endpointHealth(pool, now !== null);
  const warnings = [...network.warnings, ...pauseWarnings(pauses)];
  const status = down ? 'down' : warnings.length > 0 ? 'degraded' : 'ok';
  const games = Object.fromEntries([...pauses].map(([game, paused]) => [game, { paused }]));
  return { status, warnings, keeper: null, endpoints, games };
}
