import type { RpcPool } from '@trine/sdk/rpc';
import { Counter, Gauge, Registry } from 'prom-client';

import type { Health } from './keeper/health';

type Labels = Readonly<Record<string, string>>;

export function addGauge(registry: Registry, name: string, help: string, read: () => number): void {
  const gauge: Gauge = new Gauge({
    name,
    help,
    registers: [registry],
    collect: () => gauge.set(read()),
  });
}

/** Shows a count that is kept elsewhere. */
export function addCounter(
  registry: Registry,
  name: string,
  help: string,
  read: () => number,
): void {
  const counter: Counter = new Counter({
    name,
    help,
    registers: [registry],
    collect() {
      counter.reset();
      counter.inc(read());
    },
  });
}

export function addCallCounter(registry: Registry, pool: RpcPool): void {
  const counter: Counter = new Counter({
    name: 'trine_rpc_calls_total',
    help: 'Calls to the RPC endpoints.',
    labelNames: ['method'],
    registers: [registry],
    collect() {
      counter.reset();
      for (const [method, count] of pool.calls) counter.inc({ method }, count);
    },
  });
}

/** Every figure of `/health` as a gauge, named by its place there: `trine_game_oldest_due_secs`. */
export function healthGauges(health: Health, sections: readonly string[]): Registry {
  const registry = new Registry();
  function set(section: string, values: unknown, labels: Labels = {}): void {
    for (const [field, value] of Object.entries(values ?? {})) {
      if (!['number', 'boolean'].includes(typeof value)) continue;
      const name = `trine_${section}_${field.replace(/[A-Z]/g, '_$&').toLowerCase()}`;
      const help = `The ${section}'s ${field}, as in /health.`;
      const gauge =
        (registry.getSingleMetric(name) as Gauge | undefined) ??
        new Gauge({ name, help, labelNames: Object.keys(labels), registers: [registry] });
      gauge.set(labels, Number(value));
    }
  }

  const { status, warnings, endpoints, games } = health;
  set('server', { up: status !== 'down', warnings: warnings.length });
  for (const { name, state, slot } of endpoints) {
    set('endpoint', { ok: state === 'ok', slot }, { endpoint: name });
  }
  for (const [game, values] of Object.entries(games)) set('game', values, { game });
  for (const section of ['keeper', ...sections]) set(section, Reflect.get(health, section));
  return registry;
}
