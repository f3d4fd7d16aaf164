// A studio that runs one game under its own name. Each test goes on from the one before.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { getBurnInstruction } from '@solana-program/token';
import { type Address, createKeyPairSignerFromBytes, generateKeyPairSigner } from '@solana/kit';
import { startStack } from '@trine/demo';
import * as sdk from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import { afterAll, expect, test } from 'vitest';

import { readLabel } from '../../sdk/src/refresh/metadata';
import { mockEndpoint, relayTo } from '../../server/test/support/mock-endpoint';
import { newKeypair, scratchFile } from '../../server/test/support/process';
import { run } from './run';

const game = 'modragon';
const OTHER_GAMES = /zodiac|stargrid/i;
const studio = newKeypair();
const artist = (await generateKeyPairSigner()).address;
const folder = mkdtempSync(join(tmpdir(), 'trine-brand-'));
const logo = join(folder, 'logo.svg');
writeFileSync(
  logo,
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><script>alert(1)</script><circle cx="4" cy="4" r="4" fill="red"/></svg>',
);
const { symbol: stone } = modragon.rules.stone(modragon.Habitat.Fire);

const stack = await startStack({
  games: [game],
  services: [],
  keeper: false,
  authority: await createKeyPairSignerFromBytes(Uint8Array.from(studio.bytes)),
  settings: {
    site: {
      name: 'Moon & <Co>',
      url: 'https://play.example/',
      logo,
      colours: { accent: '#FC0' },
      links: [{ label: 'Help', url: 'https://help.example' }],
      token_logos: { [stone.toLowerCase()]: logo },
    },
    [game]: {
      name: 'Wyrms',
      collection_symbol: 'WYRM',
      royalty_bps: 250,
      royalty_recipient: artist,
    },
  },
});
afterAll(async () => {
  await stack.stop();
  rmSync(folder, { recursive: true });
});
const { trine } = stack;
const environment = () => ({
  TRINE_RPC_URL: stack.rpcUrl,
  TRINE_DEPLOYMENT: scratchFile(stack.deployment),
  TRINE_KEYPAIR: scratchFile(studio.bytes),
});
const cli = async (...args: string[]) => {
  const { code, stdout, stderr } = await run(args, { env: environment() });
  return { code, output: stdout + stderr };
};

async function labelOf(mint: Address) {
  const [account] = await sdk.fetchRawAccounts(trine, [await sdk.metadataAddress(mint)]);
  return readLabel(account)!;
}
const jsonOf = async (mint: Address) =>
  (await (await fetch((await labelOf(mint)).uri)).json()) as Record<string, unknown>;

const player = await stack.newWallet();
async function buyEgg() {
  const buying = await modragon.buyEgg(trine, { signer: player, sale: 0 });
  await buying.send();
  return buying.mint;
}
const [egg, burned, dragon] = [await buyEgg(), await buyEgg(), await buyEgg()];
const collection = await sdk.collectionAddress(trine, game);

test('the settings file names the site, the game and the collection, and sets the royalty', async () => {
  const served = sdk.parseDeployment(await (await fetch(`${stack.url}/api/deployment`)).json());
  expect([sdk.siteName(served), sdk.gameName(served, game)]).toEqual(['Moon & <Co>', 'Wyrms']);
  expect(sdk.deployedPrograms(served)).toEqual([game]);
  expect(served.site).toMatchObject({
    logo: expect.stringMatching(/^data:image\/png;base64,/),
    colours: { accent: '#ffcc00' },
    links: [{ label: 'Help', url: 'https://help.example' }],
  });

  const title = { name: 'Wyrms', symbol: 'WYRM' };
  const royalty = { royaltyBps: 250, creators: [{ address: artist, share: 100 }] };
  expect(await labelOf(collection)).toMatchObject({ ...title, ...royalty });
  expect(await jsonOf(collection)).toMatchObject(title);
  expect(await labelOf(egg)).toMatchObject({ symbol: 'WYRM', ...royalty });
  expect(await jsonOf(egg)).toMatchObject({
    symbol: 'WYRM',
    external_url: `https://play.example/item/${game}/${egg}`,
  });
});

test("a token shows the studio's logo", async () => {
  const { image } = await jsonOf(sdk.tokenBySymbol(trine, stone).address);
  const png = Buffer.from(await (await fetch(image as string)).arrayBuffer());
  expect(`data:image/png;base64,${png.toString('base64')}`).toBe(stack.deployment.site!.logo);
});

test('nothing mentions the games that are not deployed, nor does an NFT mention the stock name', async () => {
  const paths = ['/api/deployment', '/health', '/nft/modragon/x.json'];
  const answers = await Promise.all(paths.map(async (it) => (await fetch(stack.url + it)).text()));
  const [status, doctor] = [await cli('status'), await cli('doctor')];
  expect(doctor.output).toMatch(/9 NFTs and tokens are up to date/);
  expect(status.output).toMatch(/solvent/);
  expect([...answers, status.output, doctor.output].join()).not.toMatch(OTHER_GAMES);
  for (const mint of [egg, collection]) {
    const svg = await (await fetch(`${stack.url}/nft/${game}/${mint}.svg`)).text();
    expect(svg).toMatch(/^<svg /);
    expect(JSON.stringify(await jsonOf(mint)) + svg).not.toMatch(/MODragon|Trine/);
  }
});

test('a pause shows its reason until it ends', async () => {
  const notices = () => sdk.fetchStudioNotices(trine, game);
  const tooLong = await cli('pause', game, '--reason', 'x'.repeat(201));
  expect(tooLong).toMatchObject({ code: 1, output: expect.stringMatching(/1 to 200 bytes/) });
  expect((await cli('pause', 'all', '--reason', ' Back at <noon> ')).code).toBe(0);
  expect(await notices()).toMatchObject({ paused: true, pauseReason: 'Back at <noon>' });
  expect((await cli('status')).output).toMatch(/Reason +Back at <noon>/);
  await cli('resume', game);
  expect(await notices()).toMatchObject({ paused: false, pauseReason: null });
  await cli('pause', game);
  expect(await notices()).toMatchObject({ paused: true, pauseReason: null });
  await cli('resume', game);
});

test('a dragon that a released client hatched is found, and renamed', async () => {
  const pending = modragon.hatchDraw(trine, await modragon.fetchCreature(trine, dragon))!;
  await stack.skipTo(pending.draw.readyAt);
  const config = await sdk.configAddress(trine, game);
  const settle = (_: unknown, round?: Address) => {
    const input = { config, creature: pending.address, round };
    return Promise.resolve([
      modragon.generated.getHatchInstruction(input, sdk.inProgram(trine, game)),
    ]);
  };
  await sdk.finishDraw(trine, { signer: player, pending: { ...pending, settle } });
  const { stale } = await sdk.findStaleNfts(trine, game);
  expect(stale).toMatchObject([{ mint: dragon, stale: ['name', 'uri'] }]);
  await (await sdk.refreshNft(trine, { game, signer: player, mint: dragon })).send();
  expect((await labelOf(dragon)).name).toBe((await jsonOf(dragon)).name);
});

test('an announced change is put in words, and says that a refresh must follow', async () => {
  const announce = (...changes: string[]) => cli('settings', 'announce', game, ...changes);
  expect((await announce('royalty_bps=1001')).output).toMatch(/at most 1,000 basis points/);
  expect((await announce('breeding_secs=7200')).output).not.toMatch(/refresh/);
  await announce('royalty_bps=500', 'collection_name=Wyrms of Ærth');
  const moved = `${stack.url.replace('127.0.0.1', 'localhost')}/nft/${game}/`;
  expect((await announce(`base_uri=${moved}`)).output).toMatch(/run `trine refresh modragon`/);

  const { announced } = await sdk.fetchStudioNotices(trine, game);
  expect(announced!.changes).toEqual([
    'The time that breeding takes will change from 1 day of game time to 2 hours of game time.',
    'The royalty on NFT sales will change from 2.5% to 5%.',
    'The collection\'s name will change from "Wyrms" to "Wyrms of Ærth".',
    `The address from which wallets load the NFTs will change from ${stack.url}/nft/${game}/ to ${moved}.`,
  ]);
  await stack.skipTo(announced!.appliesAt);
  expect((await cli('settings', 'apply', game)).output).toMatch(/until you run `trine refresh/);
  expect((await cli('doctor')).output).toMatch(
    /9 of MODragon's 9 NFTs and tokens are out of date \(name, uri, royalty\)/,
  );
});

test('a refresh stops at once on a program that was not upgraded, and says so', async () => {
  // The program is given an instruction that it lacks, as a released one lacks these.
  const { REFRESH_NFT_DISCRIMINATOR, REFRESH_CREATURE_DISCRIMINATOR } = modragon.generated;
  const released = await mockEndpoint((request) => {
    const body = request.body.replace(/(?<="params":\[")[\w+/=]{300,}/, (wire) => {
      const bytes = Buffer.from(wire, 'base64');
      for (const tag of [REFRESH_NFT_DISCRIMINATOR, REFRESH_CREATURE_DISCRIMINATOR]) {
        for (let at; (at = bytes.indexOf(Buffer.from(tag))) >= 0;) bytes.fill(0, at, at + 8);
      }
      return bytes.toString('base64');
    });
    return relayTo(stack.rpcUrl, { ...request, body });
  });
  const { code, output } = await cli('refresh', '--url', released.url);
  expect(output.match(/earlier version.*must upgrade it first/g)).toHaveLength(1);
  expect(code).toBe(1);
});

test('a refresh shows its progress, and resumes where a failed run stopped', async () => {
  const account = await sdk.tokenAccount(player.address, sdk.nftToken(burned));
  const burn = getBurnInstruction({ account, mint: burned, authority: player, amount: 1 });
  await sdk.actionOf(trine, player, 'Burn', burn).send();
  expect((await cli('refresh', '--dry-run')).output).toMatch(/9 of 9 are out of date.*SOL/);

  // Of the two transactions, only the first to be simulated gets through.
  let simulations = 0;
  const flaky = await mockEndpoint((request) =>
    request.body.includes('simulateTransaction') && ++simulations > 1
      ? { status: 400, body: '' }
      : relayTo(stack.rpcUrl, request),
  );
  const stopped = await cli('refresh', '--url', flaky.url);
  const [, done] = /([36]) were refreshed\. Run this again to resume/.exec(stopped.output)!;
  expect(stopped.code).toBe(1);

  const left = 9 - Number(done);
  const { code, output } = await cli('refresh');
  expect(output).toContain(`refreshed ${left} of the ${left}`);
  expect(output).toMatch(new RegExp(`refreshing \\[=+\\] ${left}/${left}`));
  expect(code).toBe(0);
  expect(await cli('refresh', '--json')).toEqual({
    code: 0,
    output: `${JSON.stringify({ game, dryRun: false, total: 9, stale: 0, refreshed: 0, failed: [] })}\n`,
  });
  expect(await labelOf(collection)).toMatchObject({ name: 'Wyrms of Ærth', royaltyBps: 500 });
  expect(await labelOf(dragon)).toMatchObject({
    uri: expect.stringMatching(/^http:\/\/localhost.*_\.json$/),
    royaltyBps: 500,
  });
});
