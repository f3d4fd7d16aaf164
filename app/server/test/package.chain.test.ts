import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

import { startStack } from '@trine/demo';
import { inCheckout } from '@trine/node';
import { fetchConfig } from '@trine/sdk';
import { expect, onTestFinished, test } from 'vitest';

import { newKeypair, scratchFile, startProcess } from './support/process';
import { metricOf } from './support/stream';

const run = promisify(execFile);

test('the package installs and runs outside the checkout, with the index and a keeper', async () => {
  // The shared chain has a long past, which the index would have to read.
  const stack = await startStack({ games: ['zodiac'], keeper: false, claimants: 1 });
  onTestFinished(() => stack.stop());
  const folder = dirname(scratchFile(null));
  const [web, out] = [join(folder, 'web'), join(folder, 'server')];
  mkdirSync(web);
  writeFileSync(join(web, 'index.html'), '<p>Packed</p>');
  await run('npm', ['run', 'package', '--', '--out', out, '--web', web], { cwd: inCheckout() });
  const flags = ['--omit=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline'];
  await run('npm', ['install', '--prefix', out, ...flags], { cwd: out });
  expect(readdirSync(join(out, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    '@electric-sql',
    '@resvg',
    'dejavu-fonts-ttf',
  ]);

  const server = startProcess(
    'serve',
    {
      TRINE_DEPLOYMENT: scratchFile(stack.deployment),
      TRINE_RPC_URL: stack.rpcUrl,
      TRINE_RPC_WS_URL: stack.chain.wsUrl,
      // With no SOL, it changes nothing.
      TRINE_KEEPER_KEYPAIR: scratchFile(newKeypair().bytes),
      TRINE_INDEX: '',
      TRINE_LOG: 'json',
    },
    { entry: ['main.js'], cwd: out },
  );
  const url = await server.url();
  await expect
    .poll(async () => (await fetch(`${url}/health`)).json() as Promise<unknown>, {
      timeout: 120_000,
      interval: 500,
    })
    .toMatchObject({ index: { state: 'live', subscribed: true }, keeper: { balanceLamports: 0 } });
  expect(readdirSync(join(out, '.trine/index'))).not.toEqual([]);
  const { collection } = (await fetchConfig(stack.trine, 'zodiac')).data;
  const picture = await fetch(`${url}/nft/zodiac/${collection}.png`);
  expect(picture.headers.get('content-type')).toBe('image/png');
  expect(await (await fetch(url)).text()).toBe('<p>Packed</p>');
  const configs = await (await fetch(`${url}/api/index/scan?program=zodiac&kind=Config`)).json();
  expect(configs.items).toHaveLength(1);
  expect(await metricOf(url, 'process_resident_memory_bytes')).toBeGreaterThan(0);

  server.child.kill('SIGTERM');
  expect(await server.exitCode).toBe(0);
  const lines = server.log().trim().split('\n');
  expect(lines.map((line) => JSON.parse(line) as unknown)).toContainEqual({
    time: expect.any(String),
    level: 'info',
    message: 'request',
    method: 'GET',
    path: '/api/index/scan',
    status: 200,
    ms: expect.any(Number),
    client: '127.0.0.1',
  });
});
