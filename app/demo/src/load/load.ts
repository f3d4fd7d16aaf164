// The packaged server, with its index and keeper, in a large world: first idle, then with a crowd.

import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { freshDatabase } from '@trine/index/testing';
import { inCheckout } from '@trine/node';
import { messageOf } from '@trine/sdk';
import type { IndexStatus } from '@trine/sdk/indexed';
import { fetchFields } from '@trine/sdk/zodiac';
import { type ServerProcess, startServerProcess } from '../soak/server';
import { type Stack, startStack } from '../stack';
import { until } from '../until';
import { FIELD } from './cards';
import { openCrowd, SCREEN_PATHS } from './crowd';
import { type CallMeter, countCalls, watchMemory } from './meters';
import { ACTIONS_PER_ROUND, buildWorld, type World } from './world';

export interface LoadCase {
  /** Of cards, of dragons, and of planets. */
  readonly assets: number;
  readonly tabs: number;
  readonly idleSecs: number;
  /** Of play that is not measured. After the beacon's lead, the keeper is settling fights too. */
  readonly warmUpSecs: number;
  readonly crowdSecs: number;
  readonly slotMs: number;
}

export interface LoadFigures {
  readonly idleCallsPerMinute: number;
  readonly crowdCallsPerSecond: number;
  readonly tabBytesPerMinute: number;
  readonly serverMegabytes: number;
}

export type Say = (line: string) => void;

interface Rig {
  readonly load: LoadCase;
  readonly stack: Stack;
  readonly world: World;
  readonly server: ServerProcess;
  readonly calls: CallMeter;
  readonly say: Say;
}

const PATIENCE_MS = 600_000;
/** No call for this long means that the start's scans, or the first loads, have ended. */
const QUIET_MS = 1_500;
const DRAIN_MS = 40_000;
/** The steps of the keeper's sends. The accounts and logs that it reads for them do count. */
const SENDS = [
  'simulateTransaction',
  'getRecentPrioritizationFees',
  'getLatestBlockhash',
  'sendTransaction',
  'getSignatureStatuses',
  'getEpochInfo',
];

export async function measureLoad(load: LoadCase, say: Say): Promise<LoadFigures> {
  const stack = await startStack({ slotMs: load.slotMs, claimants: 3 });
  // Inside the checkout, the package finds its dependencies.
  const folder = await mkdtemp(inCheckout('target/bench-load-'));
  try {
    say(`Making a world of ${load.assets} cards, dragons and planets…`);
    const world = await buildWorld(stack, {
      ...load,
      wallets: load.tabs,
      fighters: SCREEN_PATHS.length,
    });
    say('Starting the server, and building its index…');
    const calls = await countCalls(stack.rpcUrl);
    const server = await startServerProcess(stack, [calls.url], {
      entry: [await packageServer(folder)],
      variables: {
        TRINE_DATABASE_URL: await freshDatabase(),
        TRINE_RPC_WS_URL: stack.chain.wsUrl,
        TRINE_REQUESTS_PER_MINUTE: '',
      },
    });
    try {
      const rig = { load, stack, world, server, calls, say };
      await until('the index', () => sleep(500).then(() => isLive(server)), PATIENCE_MS);
      return { idleCallsPerMinute: await measureIdle(rig), ...(await measureCrowd(rig)) };
    } finally {
      await server.stop();
      const complaints = server.log().match(/^\S+ (warn|error) .*/gm) ?? [];
      for (const line of complaints.slice(-20)) say(line);
    }
  } finally {
    await stack.stop();
    await rm(folder, { recursive: true });
  }
}

/** No page is loaded, so the web app is left out. */
async function packageServer(out: string): Promise<string> {
  const args = ['run', 'package', '--', '--out', out, '--web', inCheckout('app/web/public')];
  await promisify(execFile)('npm', args, { cwd: inCheckout() });
  return join(out, 'main.js');
}

async function measureIdle({ load, calls, say }: Rig): Promise<number> {
  await pause(calls);
  say(`Idling for ${load.idleSecs} s…`);
  await sleep(load.idleSecs * 1_000);
  const byMethod = calls.take();
  say(`Calls: ${JSON.stringify(byMethod)}`);
  return (60 * total(byMethod, [])) / load.idleSecs;
}

async function measureCrowd(rig: Rig): Promise<Omit<LoadFigures, 'idleCallsPerMinute'>> {
  const { load, stack, world, server, calls, say } = rig;
  const { tabs, warmUpSecs, crowdSecs } = load;
  say(`Opening ${tabs} tabs…`);
  const memory = watchMemory(server.pid);
  const crowd = await openCrowd(server.url, stack.deployment, world);
  const fights = async (): Promise<number> => (await fetchFields(stack.trine))[FIELD]?.settled ?? 0;
  try {
    await pause(calls);
    say(
      `Their first loads took ${crowd.requests()} requests, and ${await memory.peak()} MB. Playing for ${warmUpSecs} s…`,
    );
    await play(world.actions.slice(0, warmUpSecs));

    say(`Measuring ${crowdSecs} s more…`);
    const before = { fights: await fights(), requests: crowd.requests(), at: performance.now() };
    calls.take();
    crowd.takeBytes();
    await play(world.actions.slice(warmUpSecs));
    const [byMethod, bytes] = [calls.take(), crowd.takeBytes()];
    const secs = ((performance.now() - before.at) / 1_000).toFixed(1);
    const requests = crowd.requests() - before.requests;
    const serverMegabytes = await memory.peak();
    say(`In ${secs} s: ${requests} requests, and ${(await fights()) - before.fights} fights.`);
    say(`Calls: ${JSON.stringify(byMethod)}`);
    say(`Bytes: ${JSON.stringify(bytes)}`);

    const [failure, ...others] = crowd.failures();
    if (failure) throw new Error(`${others.length + 1} reads failed: ${messageOf(failure)}`);
    if (requests === 0) throw new Error('No tab heard of an action.');
    if (!(await isLive(server))) throw new Error('The index did not keep up.');
    // Over the time that the actions should take, so that sending them late cannot lower a rate.
    return {
      crowdCallsPerSecond: total(byMethod, SENDS) / crowdSecs,
      tabBytesPerMinute: (60 * Math.max(...Object.values(bytes))) / crowdSecs,
      serverMegabytes,
    };
  } finally {
    memory.stop();
    crowd.close();
  }
}

/** One a second. The players' own calls go straight to the chain. */
async function play(actions: World['actions']): Promise<void> {
  const landed: Promise<unknown>[] = [];
  for (const [second, action] of actions.entries()) {
    const turn = Promise.all([sleep(second * 1_000), landed[second - ACTIONS_PER_ROUND]]);
    landed.push(turn.then(action && (async () => (await action()).send())));
  }
  await Promise.all([...landed, sleep(actions.length * 1_000)]);
}

async function isLive({ url }: ServerProcess): Promise<boolean> {
  const response = await fetch(`${url}/api/index/status`);
  return ((await response.json()) as IndexStatus).state === 'live';
}

/** Until the calls pause. If they never do, the figures show it. */
async function pause(calls: CallMeter): Promise<void> {
  const giveUpAt = performance.now() + DRAIN_MS;
  do {
    calls.take();
    await sleep(QUIET_MS);
  } while (total(calls.take(), []) > 0 && performance.now() < giveUpAt);
}

function total(byMethod: Record<string, number>, leftOut: readonly string[]): number {
  return Object.entries(byMethod)
    .filter(([method]) => !leftOut.includes(method))
    .reduce((sum, [, count]) => sum + count, 0);
}
