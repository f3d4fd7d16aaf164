// Follows docs/deploy.md on a bare local chain. `cargo xtask rehearse` runs it in a copy of the
// checkout that has program keys of its own.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { type Address, generateKeyPairSigner } from '@solana/kit';
import { DEFAULT_SETTINGS_FILE, readSettingsTable, type SettingsTable } from '@trine/deploy';
import { inCheckout } from '@trine/node';
import {
  chainTime,
  createTrine,
  deployedPrograms,
  GAMES,
  messageOf,
  parseDeployment,
} from '@trine/sdk';
import type { AirdropClaim } from '@trine/sdk/zodiac';
import { startLocalBeacon } from '@trine/server';
import { stringify } from 'smol-toml';
import { startChain } from '../chain';
import { reservePort } from '../ports';
import { localEndpoints, merge } from '../settings';
import { outsidePrograms } from '../setups';
import { until } from '../until';
import { startAgave } from './agave';
import { PLAYS } from './plays';
import { deployPrograms, upgradePrograms } from './programs';
import { keyFile, Studio } from './studio';

const SOL = 1_000_000_000n;
/** The Anchor CLI signs all of a program's writes with one blockhash, so it needs real slots. */
const SLOT_MS = 400;
/** Agave's clock cannot skip, so the game's timers are as short as they can be. */
const WITHOUT_SKIPS = { time_scale: 1_440, randomness: { lead_secs: 10 } };

const closers: (() => Promise<unknown>)[] = [];

async function rehearse(anchorFile: string, validator: string | undefined): Promise<void> {
  const outside = outsidePrograms(GAMES);
  const nobody = (await generateKeyPairSigner()).address;
  const chain = await (validator
    ? startAgave(validator, nobody, outside)
    : startChain({ authority: nobody, programs: outside, slotMs: SLOT_MS }));
  closers.push(() => chain.stop());
  const beacon = await startLocalBeacon({ clock: () => chainTime(chain) });
  closers.push(() => beacon.close());

  const studio = new Studio(anchorFile, chain.rpcUrl);
  const authority = await studio.newKey('authority');
  const keeper = await studio.newKey('keeper');
  const faucet = await studio.newKey('faucet');
  const signer = await generateKeyPairSigner();
  for (const { address } of [authority, keeper, faucet, signer])
    await chain.giveSol(address, 100n * SOL);

  await deployPrograms(studio);
  await snapshot(studio, [nobody, signer.address]);
  const reserved = await reservePort(0);
  closers.push(reserved.release);
  const serverUrl = `http://127.0.0.1:${reserved.port}`;
  const local = {
    ...localEndpoints({ serverUrl, beacon: beacon.beacon, beaconUrl: beacon.url }),
    test_mint_authority: faucet.address,
    zodiac: { airdrop: '../airdrop' },
  };
  await migrate(studio, merge(local, validator ? WITHOUT_SKIPS : {}));
  await reserved.release();
  await serve(studio, serverUrl);

  const deployment = parseDeployment(await request(`${serverUrl}/api/deployment`));
  const trine = createTrine({ rpc: `${serverUrl}/rpc`, deployment });
  await request(`${serverUrl}/api/faucet`, { wallet: signer.address });
  const claim = (await request(`${serverUrl}/api/airdrop/${signer.address}`)) as AirdropClaim;
  const sequels = [];
  for (const program of deployedPrograms(deployment)) {
    sequels.push(await PLAYS[program]({ chain, trine, signer, claim }));
  }

  await upgradePrograms(studio, trine);
  for (const playOn of sequels) await playOn();
  await studio.trine(['status']);
}

async function snapshot(studio: Studio, wallets: readonly Address[]): Promise<void> {
  const rows = wallets.map((wallet, index) => `${wallet},${1_000 - index}\n`);
  await writeFile(inCheckout('balances.csv'), ['wallet,balance\n', ...rows]);
  await studio.trine(['snapshot', 'balances.csv', '--out', 'airdrop']);
}

/** Migrates from the studio's own settings file, changed only where a local chain needs it. */
async function migrate(studio: Studio, changes: SettingsTable): Promise<void> {
  const settings = await readSettingsTable(DEFAULT_SETTINGS_FILE);
  await writeFile(DEFAULT_SETTINGS_FILE, stringify(merge(settings, changes)));
  await studio.anchor(['migrate'], { TRINE_DRY_RUN: '1' });
  assert.match(await studio.anchor(['migrate']), / 0 already done/, 'The dry run sent something.');
  assert.match(await studio.anchor(['migrate']), /^0 steps to run/m, 'A second run found work.');
}

async function serve(studio: Studio, url: string): Promise<void> {
  const variables = {
    PORT: new URL(url).port,
    TRINE_DEPLOYMENT: 'deployments/local.json',
    TRINE_AIRDROP: 'airdrop',
    TRINE_KEEPER_KEYPAIR: keyFile('keeper'),
    TRINE_FAUCET_KEYPAIR: keyFile('faucet'),
    // This script polls far more often than a player's page does.
    TRINE_REQUESTS_PER_MINUTE: '100000',
  };
  const server = studio.serve(variables);
  const ended = once(server, 'close');
  closers.push(() => (server.kill('SIGTERM') ? ended : Promise.resolve()));
  await until('the server', () => {
    assert.equal(server.exitCode, null, 'The server stopped.');
    return fetch(`${url}/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  });
  await studio.trine(['doctor'], variables);
  await studio.trine(['zodiac', 'check-airdrop', 'balances.csv']);
}

async function request(url: string, body?: object): Promise<unknown> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(
    url,
    body && { method: 'POST', headers, body: JSON.stringify(body) },
  );
  const answer = await response.text();
  assert.ok(response.ok, `${url} answered ${response.status}: ${answer}`);
  return JSON.parse(answer);
}

try {
  // It rewrites the settings file and the built programs, which must not happen in a real clone.
  const { ANCHOR } = process.env;
  assert.ok(
    ANCHOR && basename(inCheckout()) === 'rehearsal',
    'Run it with `cargo xtask rehearse`.',
  );
  const { values } = parseArgs({ options: { agave: { type: 'string' } } });
  await rehearse(ANCHOR, values.agave);
  console.log('\nThe rehearsal passed: deployed, migrated, played, upgraded and played on.');
} catch (error) {
  console.error(`\nThe rehearsal failed. ${messageOf(error)}`);
  process.exitCode = 1;
} finally {
  for (const close of closers.reverse()) await close();
}
