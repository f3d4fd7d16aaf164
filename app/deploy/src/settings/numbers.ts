import { type Game, GAMES } from '@trine/sdk';
import { z } from 'zod';
import { modragonNumbers, stargridNumbers, zodiacNumbers } from './games';
import { Problems, SettingsError } from './problems';
import { gameTable, parseTable, type SettingsTable } from './read';
import {
  type CommonSettings,
  commonSettings,
  DEFAULT_DECIMALS,
  mintFields,
  mintNamed,
} from './schema';

const NUMBERS = { zodiac: zodiacNumbers, stargrid: stargridNumbers, modragon: modragonNumbers };

/** One game's numbers in game time, with no chain. The other games, URLs and provider go unread. */
export function numbersOf(game: Game, table: SettingsTable): object {
  if (!(game in table)) throw new SettingsError([`there is no [${game}] table`]);
  const unread = [...Object.keys(commonSettings.shape), ...GAMES];
  const parsed = parseTable(table, {
    ...Object.fromEntries(unread.map((key) => [key, z.unknown().optional()])),
    [game]: gameTable(game),
    version: commonSettings.shape.version,
    mints: z.record(z.string(), mintFields).default({}),
  });
  const mints = parsed.mints as CommonSettings['mints'];
  const problems = new Problems();
  const numbers = NUMBERS[game](parsed[game] as never, {
    timeScale: { factor: 1 },
    problems,
    decimalsOf: (symbol) => mintNamed(mints, symbol, problems)?.decimals ?? DEFAULT_DECIMALS,
  });
  if (problems.all.length > 0) throw new SettingsError(problems.all);
  return numbers;
}
