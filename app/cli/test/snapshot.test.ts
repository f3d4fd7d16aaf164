import { existsSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';

import { type Address, getAddressDecoder } from '@solana/kit';
import { openAirdrop } from '@trine/node';
import { verifyAirdropClaim } from '@trine/sdk/zodiac';
import { describe, expect, test } from 'vitest';

import {
  A,
  B,
  C,
  CLEAN,
  cleanText,
  DATA,
  file,
  list,
  ranking,
  refusal,
  rows,
  scratch,
  snapshot,
} from './lists';

const expected = await snapshot(CLEAN);

test('ranks the list into the expected claims, each with a proof of its own rank', () => {
  const claims = expected.claims.map(({ proof, ...claim }) => claim);
  expect(claims).toEqual(JSON.parse(readFileSync(join(DATA, 'expected-claims.json'), 'utf8')));
  for (const claim of expected.claims) {
    expect(verifyAirdropClaim(expected.root, claim)).toBe(true);
    expect(verifyAirdropClaim(expected.root, { ...claim, rank: claim.rank + 1 })).toBe(false);
  }
});

describe('the same list gives the same airdrop', () => {
  test.each(readdirSync(join(DATA, 'good')))('as %s', async (name) => {
    expect(await snapshot(join(DATA, 'good', name))).toEqual(expected);
  });

  const utf16 = Buffer.from(`\ufeff${cleanText}`, 'utf16le');
  const utf32 = Buffer.from(
    Uint32Array.from(`\ufeff${cleanText}`, (it) => it.charCodeAt(0)).buffer,
  );
  test.each(
    Object.entries({
      'in UTF-16': utf16,
      'in big-endian UTF-16': Buffer.from(utf16).swap16(),
      'in UTF-16 with no byte-order mark': utf16.subarray(2),
      'in UTF-32': utf32,
      'in big-endian UTF-16 with no mark': Buffer.from(utf16).swap16().subarray(2),
      'in big-endian UTF-32': Buffer.from(utf32).swap32(),
      'in UTF-32 with no mark': utf32.subarray(4),
      'in UTF-8 with a mark and Ctrl-Z': `\ufeff${rows.join('\n')}\n\u001a`,
      'with a UTF-8 mark and a Windows-1252 note': Buffer.concat([
        Buffer.from(`\ufeff${rows.join('\n')}`),
        Buffer.from('\n# détenteurs', 'latin1'),
      ]),
      'with its only no-break space after a megabyte': `${cleanText}${'# a long note\n'.repeat(80_000)}\u00a0`,
      'in Windows-1252': Buffer.from(`Détenteurs\n${cleanText}`, 'latin1'),
      'with old Mac line ends': cleanText.replaceAll('\n', '\r'),
      'with its columns swapped, in capitals': list('BALANCE,WALLET', (w, b) => `${b},${w}`),
      'with its columns swapped and no headings': list('', (w, b) => `${b};${w}`),
      'in reverse order, headings last': cleanText.trim().split('\n').reverse().join('\n'),
      'with headings in German': list('Adresse;Guthaben', (w, b) => `${w};${b.replace('.', ',')}`),
      'with row numbers and no headings': list('', (w, b, at) => `${at + 1},${w},${b}`),
      'with the owner after its token account': list(
        'address,owner,amount',
        (w, b) => `${C},${w},${b}`,
      ),
      'with a SOL column': list('wallet,SOL balance,MST balance', (w, b) => `${w},7,${b}`),
      'aligned with spaces': list('wallet   balance', (w, b) => ` ${w.padEnd(46)}${b}`),
      'as a Markdown table': list(
        '| wallet | balance |\n|---|--:|',
        (w, b) => `| ${w} | ${b} MST |`,
      ),
      'with a total and a closing note': `${cleanText}Total,170338.09\nExported on 1 March\n`,
    }),
  )('%s', async (_, contents) => {
    expect(await snapshot(file(contents))).toEqual(expected);
  });
});

describe('a list in doubt is refused by line and cause, with no output', () => {
  test.each([
    ['ethereum-address.csv', /line 3: .* is an Ethereum address/],
    ['missing-balance.csv', /line 3: the balance is missing/],
    ['negative-balance.csv', /line 3: the balance "-300" is negative/],
    ['repeated-wallet.csv', /line 4: the wallet 7LqM\w+ is repeated from line 2/],
  ])('%s', async (name, message) => {
    expect(await refusal(join(DATA, 'bad', name))).toMatch(message);
  });

  test.each([
    ['an ambiguous number', `${A};500\n${B};1.234`, /line 2: .*"1.234" is ambiguous/],
    ['one among mixed marks', `${A};1,5\n${B};2.5\n${C};1,234`, /line 3: .* is ambiguous/],
    ['an unquoted thousands comma', `wallet,balance\n${A},1,000.5`, /line 2: .*"1,000.5"/],
    ['an abbreviated number', `wallet,balance\n\n${A},1.2K`, /line 3: .* not an exact number/],
    ['an address in one case', `${A},500\n${B.toLowerCase()},500`, /line 2: .* one letter case/],
    ['a cut-off address', `${A},500\n${B.slice(0, 30)},500`, /line 2: .* not 32 bytes/],
    ['a bad first row', `alice.sol,500\n${A},500`, /line 1: "alice.sol" is not a Solana address/],
    ['a balance with no wallet', `${A},500\n,500`, /line 2: the wallet address is missing/],
    ['an open quotation', `${A},500\n${B},"500\n${C},500`, /line 2: a quotation mark/],
    ['a line after a cell of two', `wallet,balance,note\n${A},500,"a\nb"\n${B},-1,c`, /line 4:/],
    ['two balances', `wallet,balance,amount\n${A},500,600`, /line 1: .*--balance-column/],
    ['possible base units', `owner,amount,decimals\n${A},500,6`, /line 1: .*--decimals/],
    ['nobody who qualifies', `${A},99.5`, /no wallet holds 100 MST/],
    ['a workbook', 'PK\x03\x04', /Save the list as CSV/],
    ['an empty file', '', /the file is empty/],
  ])('%s', async (_, contents, message) => {
    expect(await refusal(file(contents))).toMatch(message);
  });

  test('past the limits', async () => {
    expect(await refusal(file('x\n'.repeat(2_000_200)))).toMatch(/more than 2,000,000 rows/);
    const huge = file('');
    truncateSync(huge, 400_000_001);
    expect(await refusal(huge)).toMatch(/past the limit/);
  });
});

test("a first address that spells a file format's signature is still text", async () => {
  const wallets = ['BM', 'MZ'].map((start) => start + 'a1'.repeat(20) + 'x');
  for (const wallet of wallets) expect(await ranking(`${wallet},500`)).toEqual([wallet]);
});

test('balances are compared exactly', async () => {
  const big = '123456789012345678.00000000';
  expect(await ranking(`${A},${big}1\n${B},${big}2\n${C},99.99999999999999999999`)).toEqual([B, A]);
});

test('equal balances rank by address bytes, which is not the order of their text', async () => {
  const [low, high] = [5, 200].map((byte) =>
    getAddressDecoder().decode(new Uint8Array(32).fill(byte)),
  );
  expect(low! > high!).toBe(true);
  expect(await ranking(`${high},100\n${low},100.0`)).toEqual([low, high]);
});

test('the other balances, or a flag, decide what 1.234 means', async () => {
  expect(await ranking(`${A};1.234\n${B};200,5`)).toEqual([A, B]);
  expect(await ranking(`${A};1.234\n${B};200.5`)).toEqual([B]);
  expect(await ranking(`${A};1.234\n${B};200`, '--decimal-mark', 'comma')).toEqual([A, B]);
  expect(await ranking(`${A};1.234\n${B};200`, '--decimal-mark', 'point')).toEqual([B]);
});

test('flags choose the column and the unit', async () => {
  const two = `wallet,balance,amount\n${A},500,99999999\n${B},400,100000000`;
  expect(await ranking(two, '--balance-column', '2')).toEqual([A, B]);
  expect(await ranking(two, '--balance-column', 'Amount', '--decimals', '6')).toEqual([B]);
});

test('--out writes proofs that the server can look up, and never over a folder in use', async () => {
  const out = join(scratch, 'proofs');
  await snapshot(CLEAN, '--out', out, '--dry-run');
  expect(existsSync(out)).toBe(false);

  expect(await snapshot(CLEAN, '--out', out)).toMatchObject({ root: expected.root, count: 13 });
  const saved = JSON.stringify(expected);
  for (const path of [out, file(saved), file(Buffer.from(`\ufeff${saved}`, 'utf16le'))]) {
    const proofs = await openAirdrop(path);
    expect(proofs.root).toBe(expected.root);
    for (const claim of expected.claims) expect(await proofs.claimOf(claim.wallet)).toEqual(claim);
    expect(await proofs.claimOf(C as Address)).toBeUndefined();
  }
  expect(await refusal(CLEAN, '--out', out)).toMatch(/is not an empty folder/);
});
