import { describe, expect, test } from 'vitest';

import { assign, changesBetween, flatten } from '../src/settings-table';
import { run } from './run';

test('--help lists the commands and the shared flags', async () => {
  const { code, stdout } = await run(['settings', 'announce', '--help']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/name=value[^]*--json[^]*--dry-run/);
});

test.each([
  [['stauts'], /Did you mean status/],
  [['pause'], /missing required argument 'game'/],
  [['pause', 'chess'], /The games are zodiac, stargrid, modragon/],
  [['authority', 'nominate', 'zodiac', '0xabc'], /not a Solana address/],
])('%j is a usage error', async (args, message) => {
  const { code, stdout, stderr } = await run(args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(message);
});

test('no cluster is assumed', async () => {
  const { code, stderr } = await run(['status']);
  expect(code).toBe(1);
  expect(stderr).toMatch(/Name the cluster with --url/);
});

describe('settings by name', () => {
  const settings = {
    leadSecs: 30,
    tuning: { oddsBps: [1, 2, 3], price: 5n, open: false, steps: Uint8Array.of(1, 2) },
    tiers: [{ upTo: 1n }, { upTo: 2n }],
  };

  test('are listed as the settings file spells them', () => {
    expect([...flatten(settings).keys()]).toEqual([
      'lead_secs',
      'tuning.odds_bps',
      'tuning.price',
      'tuning.open',
      'tuning.steps',
      'tiers.0.up_to',
      'tiers.1.up_to',
    ]);
  });

  test.each([
    ['lead_secs=45', 45],
    [' leadSecs = 1_000 ', 1000],
    ['tuning.price=18446744073709551615', 18446744073709551615n],
    ['tuning.open=True', true],
    ['tuning.odds_bps=[3, 2, 1]', [3, 2, 1]],
    ['tuning.odds_bps.1=9', [1, 9, 3]],
    ['tuning.steps=7,8', [7, 8]],
    ['tiers[1].up_to=7', 7n],
  ])('%s changes one, and keeps its type', (assignment, value) => {
    expect(changesBetween(settings, assign(settings, assignment)).map(({ to }) => to)).toEqual([
      value,
    ]);
  });

  test.each([
    ['lead_secs', /name=value/],
    ['lead=3', /no setting lead/],
    ['lead_secs=1,000', /whole number/],
    ['tuning=3', /group of settings/],
    ['tuning.odds_bps=1,2', /takes 3 values/],
    ['tuning.steps.0=256', /at most 255/],
  ])('%s is refused', (assignment, message) => {
    expect(() => assign(settings, assignment)).toThrow(message);
  });
});
