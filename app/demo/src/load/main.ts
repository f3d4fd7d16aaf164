import { parseArgs } from 'node:util';
import { measureQueryGrowth } from '@trine/index/testing';
import { describeError } from '@trine/node';
import { measureFights } from './fights';
import { type LoadCase, measureLoad, type Say } from './load';

const USAGE = `Measures the server, the index and the keeper under load, and fails if a target is missed.

Usage: cargo xtask bench-load [OPTIONS]

Options:
      --json         Print only the figures, as JSON
      --only PART    Measure one part: fights, crowd or queries
  -h, --help         Print help`;

const TARGETS = {
  idleCallsPerMinute: { most: 60 },
  crowdCallsPerSecond: { most: 8 },
  tabBytesPerMinute: { most: 50_000 },
  queryGrowth: { most: 2 },
  serverMegabytes: { most: 400 },
  fightsPerSecond: { least: 8 },
} as const;

type Figures = Partial<Record<keyof typeof TARGETS, number>>;

const SLOT_MS = 400;
const CROWD: LoadCase = {
  assets: 10_000,
  tabs: 1_000,
  idleSecs: 60,
  warmUpSecs: 40,
  crowdSecs: 60,
  slotMs: SLOT_MS,
};

const say: Say = (line) => console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${line}`);

const PARTS: Readonly<Record<string, () => Promise<Figures>>> = {
  async fights() {
    say('Queueing 500 challenges…');
    return { fightsPerSecond: await measureFights(500, SLOT_MS) };
  },
  crowd: () => measureLoad(CROWD, say),
  async queries() {
    say('Timing the routes in two worlds…');
    const { queryGrowth, slowest, requests } = await measureQueryGrowth();
    say(`Slowest: ${JSON.stringify(requests.find(({ name }) => name === slowest))}`);
    return { queryGrowth };
  },
};

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      json: { type: 'boolean' },
      only: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  const parts = Object.entries(PARTS).filter(([name]) => name === (values.only ?? name));
  if (parts.length === 0) throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}.`);

  const measured: Figures = {};
  const failed: string[] = [];
  for (const [name, measure] of parts) {
    // A part takes minutes, so one that fails does not cost the others their figures.
    try {
      const figures = await measure();
      say(JSON.stringify(figures));
      Object.assign(measured, figures);
    } catch (error) {
      failed.push(`The ${name} part failed: ${describeError(error)}`);
    }
  }
  const rows = Object.entries(TARGETS).flatMap(([key, target]) => {
    const value = measured[key as keyof Figures];
    if (value === undefined) return [];
    const [isMet, limit] =
      'most' in target
        ? [value <= target.most, `at most ${target.most}`]
        : [value >= target.least, `at least ${target.least}`];
    return [{ key, value: Number(value.toFixed(2)), limit, isMet }];
  });
  console.log(
    values.json
      ? JSON.stringify(Object.fromEntries(rows.map(({ key, value }) => [key, value])))
      : rows
          .map((it) => `${it.key.padEnd(20)}${`${it.value}`.padStart(10)}  ${it.limit}`)
          .join('\n'),
  );
  const missed = rows
    .filter(({ isMet }) => !isMet)
    .map(({ key, limit }) => `${key} must be ${limit}.`);
  if (failed.length + missed.length > 0) throw new Error([...failed, ...missed].join(' '));
}

await main().catch((error: unknown) => {
  console.error(describeError(error));
  process.exitCode = 1;
});
process.exit();
