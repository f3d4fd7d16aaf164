import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_SETTINGS_FILE, isLocalUrl, readSettings } from '@trine/deploy';
import { rules } from '@trine/sdk/zodiac';
import { afterAll, expect, test } from 'vitest';
import { timingOf } from '../src/guards';

const folder = mkdtempSync(join(tmpdir(), 'trine-settings-'));
afterAll(() => rmSync(folder, { recursive: true }));

const SMALL = `version = 1
base_uri = "https://cards.example/nft/"
[randomness]
relays = ["https://relay.example"]
[mints]
MST = { test = true }
[zodiac]
`;

function read(contents: string | Uint8Array) {
  writeFileSync(join(folder, 'settings.toml'), contents);
  return readSettings(join(folder, 'settings.toml'));
}

/** Amounts are functions of a mint's decimals. */
const comparable = (value: unknown) =>
  JSON.stringify(value, (_, it: unknown) => {
    if (typeof it === 'function') return String((it as (decimals: number) => bigint)(9));
    return typeof it === 'bigint' ? String(it) : it;
  });

test('the numbers that the shipped file shows in comments are the defaults', async () => {
  const shipped = readFileSync(DEFAULT_SETTINGS_FILE, 'utf8');
  // Dates and the optional tables are examples.
  const uncommented = shipped
    .replace(/^# \[[^]*?\n\n/gm, '')
    .replace(/^# (\w+ = (?:[\d_.]+|\[[\d_, ]+\]|true|false))$/gm, '$1');
  expect(uncommented).toContain('\nlots = ');
  const [plain, explicit] = [await read(shipped), await read(uncommented)];
  expect(comparable(explicit.games)).toBe(comparable(plain.games));
  expect(explicit.randomness).toEqual(plain.randomness);
  expect(timingOf(explicit)).toEqual(timingOf(plain));
});

test('one number can be changed, and its neighbours keep their defaults', async () => {
  const { games } = await read(`${SMALL}tuning.odds.lower_grade_bps = 6_000\n`);
  const tuning = rules.defaultTuning();
  expect(games.zodiac).toMatchObject({
    tuning: { ...tuning, odds: { ...tuning.odds, lowerGradeBps: 6_000 } },
  });
});

test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${SMALL.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\uFEFF${SMALL}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${SMALL}`, 'utf16le').swap16()],
  ['UTF-16 and no mark', Buffer.from(SMALL, 'utf16le')],
  ['big-endian UTF-16 and no mark', Buffer.from(SMALL, 'utf16le').swap16()],
  ['lone carriage returns', Buffer.from(SMALL.replaceAll('\n', '\r'))],
  ['no-break spaces', Buffer.from(SMALL.replaceAll(' ', '\u00a0'))],
])('a file saved with %s reads the same', async (_, bytes) => {
  expect(comparable(await read(bytes))).toBe(comparable(await read(SMALL)));
});

test.each([
  [SMALL.replace('version = 1', 'version = 2'), 'version: must be 1'],
  [SMALL.replace(/base_uri.*/, ''), 'base_uri: is missing'],
  [SMALL.replace('https://cards', 'cards'), 'base_uri: must be a URL'],
  [SMALL.replace('"https://cards.example/nft/"', '“https://x/”'), /line 2: .*straight quotes/],
  [SMALL.replace('[zodiac]', ''), 'there is no game to set up'],
  [SMALL.replace('test = true', 'address = "0x12"'), 'mints.MST.address: is not a Solana address'],
  [
    SMALL.replace('test = true', 'decimals = 6'),
    'mints.MST: needs either an address or test = true',
  ],
  [SMALL.replace(/relays.*/, 'provider = "Switchboard"'), 'randomness.switchboard: is needed'],
  [`${SMALL}opening_egs = 5`, 'zodiac.opening_egs: is not a setting'],
  [`${SMALL}tuning.lots = "10"`, 'zodiac.tuning.lots: must be a whole number'],
  [`${SMALL}tuning.odds.signs_bps = [1, 2]`, 'must be a list of 12 values'],
  [`${SMALL}mining_starts_at = 2027-03-01T12:00:00`, 'needs a time and a zone'],
])('a mistake is named (%#)', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('every spelling of this machine is a local URL', () => {
  const local = [
    'localhost',
    'LOCALHOST.',
    'app.localhost',
    '127.8.0.1',
    '127.1',
    '0.0.0.0',
    '[::1]',
    '[::ffff:127.0.0.1]',
  ];
  expect(local.filter((host) => !isLocalUrl(`http://${host}:8080/`))).toEqual([]);
  expect(
    ['localhost.example', '127.example'].filter((host) => isLocalUrl(`https://${host}/`)),
  ).toEqual([]);
});
