import { readFileSync } from 'node:fs';
import { DEFAULT_SETTINGS_FILE } from '@trine/deploy';
import { GAMES } from '@trine/sdk';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { numbersOf } from '../src/settings/numbers';

const SHIPPED = readFileSync(DEFAULT_SETTINGS_FILE, 'utf8');

const readAll = (text: string) => GAMES.map((game) => numbersOf(game, parse(text)));

/** The shipped file with `line` in place of the one that has its key, commented or not. */
const shippedWith = (line: string) =>
  SHIPPED.replace(new RegExp(`^(# )?${line.split(' ')[0]} = .*`, 'm'), line);

test.each(['1234.5', '"1,234.5"', '"1 234,5"', '"1.234,50"', `"1'234.5"`, '1.2345e3'])(
  'an amount can be typed as %s',
  (typed) => {
    const table = parse(shippedWith(`mining_fund = ${typed}`));
    expect(numbersOf('zodiac', table)).toMatchObject({ miningFund: 1_234_500_000n });
  },
);

test("one game's numbers need no URL, provider or other game", () => {
  const table = parse('version = 1\nmints.gem = { decimals = 2 }\nmodragon = {}\nzodiac.lot = 1');
  expect(numbersOf('modragon', table)).toMatchObject({ gemDecimals: 2, sales: [] });
  expect(() => numbersOf('stargrid', table)).toThrow('there is no [stargrid] table');
});

test.each([
  ['version = 2', 'version: must be 1'],
  ['mining_fund = "1,000"', 'zodiac.mining_fund: "1,000" could mean 1000 or 1.'],
  ['mining_fund = "1,00,0"', 'zodiac.mining_fund: The separators'],
  ['mining_fund = -5', 'zodiac.mining_fund: An amount cannot be negative'],
  ['mining_fund = 0.0000001', 'zodiac.mining_fund: "0.0000001" is too fine'],
  ['mining_fund = 1e30', 'is more than a token can hold'],
  ['mining_fund = nan', 'zodiac.mining_fund: must be an amount'],
  ['opening_eggs = 2_000_000', "zodiac.opening_eggs: The studio's eggs are limited"],
  ['lots = 0', 'zodiac.tuning.lots: Run from 1 to 100 lots'],
  ['lots = 300', /zodiac.tuning.lots: .*300 is not a whole number from 0 to 255/],
  ['MST = { test = true, decimals = 18 }', 'mints.MST.decimals: must be a whole number from'],
  ['water_pool_usdt = 0', 'stargrid.water_pool_usdt: must be more than 0'],
  ['counter_price_usdt = 0.000001', "stargrid.counter_price_usdt: A Counter's stake"],
  ['water = 0', 'stargrid.tuning.floor_prices.water: A floor price must be'],
  ['decay_bps = 1.5', 'stargrid.pace.decay_bps: must be a whole number'],
  ['genesis_caps = [1, 1, 1, 1, 1]', 'modragon.sales[0]: This would pass the cap'],
  ['levels_per_ratio = 0', 'modragon.constants.ability.levels_per_ratio: Level ratios'],
])('%s is refused by its key', (line, message) => {
  expect(() => readAll(shippedWith(line))).toThrow(message);
});

test.each([
  ['# lot_quiet_secs', 'lotQuietSecs', 'zodiac.tuning.lotQuietSecs: is not a setting'],
  ['# decay_bps', 'time_scale', 'stargrid.pace.time_scale: is not a setting'],
  ['[zodiac.formula]', '[zodaic.formula]', 'zodaic: is not a setting'],
  ['"rare"', '"mythic"', 'modragon.sales.2.quality: must be one of "common"'],
  ['earth_pool_usdt =', '# ', 'stargrid.earth_pool_usdt: is missing'],
  ['GEM = {', '# {', 'mints.GEM: must be given once'],
])('%s written as %s is named', (old, mistake, message) => {
  expect(() => readAll(SHIPPED.replace(old, mistake))).toThrow(message);
});
