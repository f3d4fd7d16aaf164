import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

import { expect, test } from 'vitest';

import { CLEAN, cleanText, file, scratch, snapshot } from './lists';
import { run } from './run';

const { root, claims } = await snapshot(CLEAN);
const check = (path: string, ...flags: string[]) =>
  run(['zodiac', 'check-airdrop', path, '--root', root, ...flags]);
const published = (changed: unknown[]) => file(JSON.stringify({ root, claims: changed }));
const [first, second, ...rest] = claims;

test('a balance list, its JSON and its folder each give the root, until a file is lost', async () => {
  const folder = join(scratch, 'published');
  await snapshot(CLEAN, '--out', folder);
  for (const path of [CLEAN, published(claims.toReversed()), folder]) {
    const { code, stdout, stderr } = await check(path);
    expect(code, stderr).toBe(0);
    expect(stdout).toContain('holds these 13 wallets');
  }
  const shards = join(folder, 'claims');
  rmSync(join(shards, readdirSync(shards)[0]!));
  expect((await check(folder)).code).not.toBe(0);
});

test.each([
  ['hides its last wallet, though each proof is good', published(claims.slice(0, -1))],
  ['swaps two ranks', published([{ ...first, rank: 2 }, { ...second, rank: 1 }, ...rest])],
  [
    'has another balance',
    file(cleanText.replace(new RegExp(`${first!.wallet},.*`), `${first!.wallet},0`)),
  ],
])('a list that %s does not pass', async (_, path) => {
  const { code, stdout } = await check(path, '--json');
  expect(code).toBe(3);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, committed: root });
});

test.each([
  [[second, ...rest], /lacks rank 1/],
  [
    [...claims, { ...first, wallet: 'So11111111111111111111111111111111111111112' }],
    /two wallets at rank 1/,
  ],
  [[...claims, { ...first, rank: 14 }], /twice/],
  [[null], /a claim with no wallet/],
])('claims that are not one ranking are refused (%#)', async (changed, message) => {
  const { code, stderr } = await check(published(changed));
  expect(code).toBe(1);
  expect(stderr).toMatch(message);
});
