import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { getBurnCheckedInstruction } from '@solana-program/token';
import { type Address, generateKeyPairSigner, type KeyPairSigner } from '@solana/kit';
import { startStack, until } from '@trine/demo';
import * as sdk from '@trine/sdk';
import { lastWrite } from '@trine/sdk/indexed';
import * as zodiac from '@trine/sdk/zodiac';
import { afterAll, beforeAll, expect, test } from 'vitest';

import { run } from './run';

const stack = await startStack({
  games: ['zodiac'],
  keeper: false,
  index: true,
  sponsor: true,
  claimants: 2,
  settings: { zodiac: { tuning: { recycling_min_cards: 1 } } },
});
const { trine } = stack;
const folder = await mkdtemp(join(tmpdir(), 'trine-report-'));
afterAll(() => Promise.all([stack.stop(), rm(folder, { recursive: true })]));

const cli = (...args: string[]) => run([...args, '--server', stack.url]);
async function send(action: Promise<sdk.Action>) {
  await (await action).send();
  await until('the index', () => stack.index!.index.reach(Number(lastWrite(trine))));
}

async function hatch() {
  const { signer, claim } = await stack.newClaimant();
  const egg = await zodiac.eggAddress(trine, signer.address);
  await send(zodiac.claimAirdrop(trine, { signer, claim }));
  await send(zodiac.incubate(trine, { signer, egg, cradle: true }));
  const pending = zodiac.pendingHatch(trine, await zodiac.fetchEgg(trine, egg))!;
  await stack.skipTo(pending.draw.readyAt);
  await sdk.finishDraw(trine, { signer, pending });
  return { signer, mint: await zodiac.cardMintAddress(trine, egg) };
}

let ann: { signer: KeyPairSigner; mint: Address };
let bob: typeof ann;
beforeAll(async () => {
  [ann, bob] = [await hatch(), await hatch()];
  await send(zodiac.listCard(trine, { ...ann, price: 60_000_000n }));
  await send(zodiac.buyCard(trine, { signer: bob.signer, mint: ann.mint }));
});

test('report shows the tables, and its revenue is what the ledger took', async () => {
  const { code, stdout } = await cli('report');
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^Daily players and retention\n[^]*\nRevenue\n[^]*market fees +MST +[\d.]+\n/,
  );
  expect(stdout).toMatch(/\nSales\n.*\n.* card +MST +60 +1 +60 +60\n/);
  expect(stdout).toMatch(
    /\nMining runway\n[^]*\nThe keeper's backlog\n[^]*\nThe sponsor's spending/,
  );

  const report = JSON.parse((await cli('report', '--json')).stdout) as {
    revenue: { amount: string }[];
    players: { newPlayers: number }[];
  };
  const { treasury, recycling } = (await zodiac.fetchLedger(trine)).data.books.mst;
  expect(report.revenue.reduce((sum, { amount }) => sum + BigInt(amount), 0n)).toBe(
    treasury + recycling,
  );
  expect(report.players.reduce((sum, { newPlayers }) => sum + newPlayers, 0)).toBe(2);
});

test('report --csv writes a file for each table, and a dry run none', async () => {
  const out = join(folder, 'new', 'tables');
  expect((await cli('report', '--csv', out, '--dry-run')).stdout).toMatch(/would write/);
  await expect(readFile(join(out, 'volume.csv'))).rejects.toThrow('ENOENT');
  expect((await cli('report', '--csv', out)).code).toBe(0);
  expect(await readFile(join(out, 'volume.csv'), 'utf8')).toMatch(
    /^\uFEFFDay,Kind,Token,Volume,Sales,Lowest,Highest\r\n[\d-]{10},card,MST,60,1,60,60\r\n$/,
  );
  expect(await cli('report', '--csv', join(out, 'volume.csv'))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--csv needs a folder') as string,
  });
});

test('with no --server, the server is the one that the chain names', async () => {
  const file = join(folder, 'deployment.json');
  await writeFile(file, JSON.stringify(stack.deployment));
  const { stdout } = await run(['report', '--table', 'counts', '-u', stack.rpcUrl, '-d', file]);
  expect(stdout).toMatch(/^In the games\n[^]* card +2\n/);
});

test.each([
  [['report'], 1, /name the server with --server/],
  [['report', '--server', 'example'], 2, /begins with http/],
  [['report', '--days', '400'], 2, /from 1 to 366/],
  [['report', '--server', stack.rpcUrl], 1, /is not a Trine server/],
  [['history', '0xabc'], 2, /not a Solana address/],
])('%j is refused with its cause', async (args, code, message) => {
  expect(await run(args)).toMatchObject({
    code,
    stdout: '',
    stderr: expect.stringMatching(message) as string,
  });
});

test("history tells a wallet's and a card's story, and calls a burned card burned", async () => {
  const history = async (address: string, ...more: string[]) =>
    (await cli('history', address, ...more)).stdout;
  const sale = `${ann.signer.address} sold card ${ann.mint} to ${bob.signer.address} for 60 MST.`;
  expect(await history(ann.mint)).toMatch(
    new RegExp(`^${ann.mint} is a genuine Zodiac card\\.\n[^]*${sale}[^]*hatched card`),
  );
  expect(await history(ann.signer.address, '--limit', '1')).toMatch(
    new RegExp(`is a wallet\\.\n\n.*\n  ${sale}\n.*\n\nThere are earlier events`),
  );

  const burned = 'was a genuine Zodiac card, and has been burned.';
  await send(zodiac.recycleCard(trine, bob));
  expect(await history(bob.mint)).toMatch(new RegExp(`${burned}[^]*recycled card`));

  const account = await sdk.heldNftAccount(trine, bob.signer.address, ann.mint);
  const burn = getBurnCheckedInstruction({
    account,
    mint: ann.mint,
    authority: bob.signer,
    amount: 1,
    decimals: 0,
  });
  await sdk.actionOf(trine, bob.signer, 'Burn it in the wallet', burn).send();
  await expect.poll(() => history(ann.mint), { timeout: 10_000 }).toContain(burned);
  await send(zodiac.retireCard(trine, { signer: bob.signer, mint: ann.mint }));
  expect(await history(ann.mint)).toMatch(new RegExp(`${burned}[^]*was retired`));

  expect(await history(sdk.tokenBySymbol(trine, 'MST').address)).toMatch(
    /is a token, but none of the games'/,
  );
  expect(await history((await generateKeyPairSigner()).address)).toMatch(/has no history/);
});
