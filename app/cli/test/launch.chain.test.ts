// `doctor` before a launch, and `exit` after the studio has gone, on one chain.

import { chmodSync } from 'node:fs';

import { createKeyPairSignerFromBytes } from '@solana/kit';
import { type Stack, startStack } from '@trine/demo';
import { drawExpiresAt, fetchProposal, mintTokens, tokenBySymbol } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import { stringify } from 'smol-toml';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

import { mockEndpoint, relayTo } from '../../server/test/support/mock-endpoint';
import { newKeypair, scratchFile } from '../../server/test/support/process';
import { CLEAN, file, snapshot } from './lists';
import { run } from './run';

type Keypair = ReturnType<typeof newKeypair>;
const signerOf = ({ bytes }: Keypair) => createKeyPairSignerFromBytes(Uint8Array.from(bytes));
const [authority, keeper, player] = [newKeypair(), newKeypair(), newKeypair()];
const airdrop = await snapshot(CLEAN);

let stack: Stack;
beforeAll(async () => {
  stack = await startStack({
    games: ['zodiac', 'modragon'],
    authority: await signerOf(authority),
    keeper: false,
    claimants: 0,
    settings: { zodiac: { airdrop: airdrop.root } },
  });
  for (const { address } of [keeper, player]) await stack.chain.giveSol(address, 5_000_000_000n);
});
afterAll(() => stack.stop());

function keyFile({ bytes }: Keypair, mode = 0o600) {
  const path = scratchFile(bytes);
  chmodSync(path, mode);
  return path;
}

test("check-airdrop compares a list with the chain's root", async () => {
  const env = { TRINE_RPC_URL: stack.rpcUrl, TRINE_DEPLOYMENT: scratchFile(stack.deployment) };
  const check = (...flags: string[]) => run(['zodiac', 'check-airdrop', CLEAN, ...flags], { env });
  expect((await check()).code).toBe(0);
  expect((await check('--exclude', airdrop.claims[0]!.wallet)).code).toBe(3);
});

describe('doctor', () => {
  const settings = (baseUri: string) =>
    file(
      stringify({
        version: 1,
        base_uri: baseUri,
        randomness: {
          relays: [stack.beacon.url],
          beacon: {
            public_key: stack.beacon.beacon.publicKey,
            genesis_time: stack.beacon.beacon.genesisTime,
            period: stack.beacon.beacon.period,
          },
        },
        zodiac: {},
      }),
    );

  async function doctor(changes: Record<string, string | undefined> = {}) {
    const env = {
      TRINE_RPC_URL: `${stack.rpcUrl}#budget=1000`,
      TRINE_DEPLOYMENT: scratchFile(stack.deployment),
      // The shipped settings name public relays, which no test may reach.
      TRINE_SETTINGS: settings(`${stack.url}/nft/`),
      TRINE_KEEPER_KEYPAIR: keyFile(keeper),
      TRINE_AIRDROP: file(JSON.stringify(airdrop)),
      ...changes,
    };
    const { code, stdout, stderr } = await run(['doctor', '--json'], { env });
    expect(stderr).toBe('');
    const { findings } = JSON.parse(stdout) as { findings: Record<string, string>[] };
    const said = (level: string) =>
      findings.filter((it) => it.level === level).map((it) => `${it.check}: ${it.message}`);
    return { code, stdout, ok: said('ok'), warnings: said('warning'), problems: said('problem') };
  }

  test('finds no problem in a sound deployment, and says what it tried', async () => {
    const { code, ok, problems } = await doctor();
    expect({ code, problems }).toEqual({ code: 0, problems: [] });
    expect(ok.join('\n')).toMatch(
      /RPC 1 follows[^]*Relay 1 gives verified[^]*5 SOL[^]*nft\/zodiac[^]*nft\/modragon[^]*solvent[^]*committed root/,
    );
  });

  test('names every fault in one run, and no key of a URL', async () => {
    const refusing = await mockEndpoint(() => ({ status: 401, body: '' }));
    const lying = await mockEndpoint(() => ({ body: { round: 1, signature: '00'.repeat(64) } }));
    const { code, stdout, warnings, problems } = await doctor({
      TRINE_RPC_URL: `${stack.rpcUrl},${refusing.url}/?api-key=hush-hush`,
      TRINE_RELAYS: `${lying.url}/?key=hush-hush`,
      TRINE_KEEPER_KEYPAIR: keyFile(authority, 0o644),
      TRINE_FAUCET_KEYPAIR: keyFile(newKeypair()),
      TRINE_AIRDROP: scratchFile({ root: 'ab'.repeat(32), claims: [] }),
    });
    expect(code).toBe(3);
    expect(problems).toEqual(
      [
        /^endpoints: RPC 2 answered with HTTP 401/,
        /^relays: No relay has a recent round/,
        /^keys: TRINE_KEEPER_KEYPAIR can govern or upgrade/,
        /^keys: TRINE_FAUCET_KEYPAIR .* 0 SOL/,
        /^keys: TRINE_FAUCET_KEYPAIR is not the mint authority of MST/,
        /^games: TRINE_AIRDROP has the root abab/,
      ].map((it) => expect.stringMatching(it) as unknown),
    );
    expect(warnings.join('\n')).toMatch(/Relay 1 sent a false signature[^]*chmod 600/);
    expect(stdout).not.toContain('hush');
  });

  test('tries the settings before the migration', async () => {
    const { code, ok, warnings } = await doctor({ TRINE_DEPLOYMENT: undefined });
    expect(code).toBe(0);
    expect(ok.join('\n')).toMatch(/Relay 1 gives verified[^]*\/nft\/ can be reached/);
    expect(warnings.join('\n')).toMatch(/no deployment file/);
  });

  test('says what a proxy in front of the server loses', async () => {
    let mode = '';
    const proxy = await mockEndpoint(async (request) => {
      if (mode === 'down') return 'drop';
      if (mode === 'page') return { body: '<html>' };
      return relayTo(stack.url, request);
    });
    const env = {
      TRINE_RPC_URL: stack.rpcUrl,
      TRINE_DEPLOYMENT: scratchFile(stack.deployment),
      TRINE_KEYPAIR: keyFile(authority),
    };
    await run(['settings', 'announce', 'zodiac', `base_uri=${proxy.url}/nft/zodiac/`], { env });
    await stack.skipTo((await fetchProposal(stack.trine, 'zodiac'))!.data.appliesAt);
    await run(['settings', 'apply', 'zodiac'], { env });
    const faults = { down: /cannot be reached/, page: /no NFT metadata/, headers: /Allow-Origin/ };
    for (const [name, message] of Object.entries(faults)) {
      mode = name;
      expect((await doctor()).problems).toEqual([expect.stringMatching(message)]);
    }
  });

  test('refuses a local URL and beacon off the local chain', async () => {
    const custom = scratchFile({ ...stack.deployment, cluster: 'custom' });
    expect((await doctor({ TRINE_DEPLOYMENT: custom })).problems.join('\n')).toMatch(
      /local test beacon[^]*Set base_uri to a public HTTPS URL/,
    );
  });
});

describe('once the server and the beacon are gone', () => {
  beforeAll(() => stack.abandon());

  test('exit needs only a key and an RPC, and gives nothing up unasked', async () => {
    const { trine } = stack;
    const signer = await signerOf(player);
    const token = tokenBySymbol(trine, 'GEM');
    const gift = { signer: stack.authority, token, to: player.address, amount: 10n ** 9n };
    await (await mintTokens(trine, gift)).send();
    const purchase = await modragon.buyEgg(trine, { signer, sale: 0 });
    await purchase.send();
    const egg = () => modragon.fetchCreature(trine, purchase.mint);

    async function exit(...flags: string[]) {
      const args = ['exit', '--url', stack.rpcUrl, '--keypair', keyFile(player), ...flags];
      const { code, stdout, stderr } = await run(args);
      return { code, output: stdout + stderr };
    }
    expect(await exit()).toMatchObject({ code: 3, output: expect.stringMatching(/Wait until 2/) });

    await stack.skipTo(drawExpiresAt(modragon.hatchDraw(trine, await egg())!));
    const asked = await exit('modragon');
    expect(asked.code).toBe(3);
    const [, step] = /--forfeit (\S+)/.exec(asked.output)!;
    expect((await exit('--forfeit', 'a-slip')).output).toMatch(/There is no step a-slip/);
    expect((await exit('--forfeit', step!, '--dry-run')).output).toMatch(/Dry run, nothing sent/);
    expect((await egg()).data.dragon.__option).toBe('None');

    const program = `modragon=${stack.deployment.programs.modragon}`;
    expect(await exit('--forfeit', step!, '--program', program)).toMatchObject({
      code: 0,
      output: expect.stringMatching(/^Done: MODragon[^]*Nothing of \w+ is left/),
    });
    expect((await egg()).data.dragon.__option).toBe('Some');
  });
});
