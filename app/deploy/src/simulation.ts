// Prints one game's numbers from a settings file as JSON, for crates/sim: `simulation.ts GAME FILE`.

import { basename } from 'node:path';
import { type Game, messageOf } from '@trine/sdk';
import { Quality } from '@trine/sdk/modragon';
import { numbersOf } from './settings/numbers';
import { SettingsError } from './settings/problems';
import { readSettingsTable } from './settings/read';

/** As serde reads it: integers of any width are bare, and a variant is its name. */
function toJson(numbers: object): string {
  return JSON.stringify(numbers, (key, value: unknown) => {
    if (key === 'quality') return Quality[value as Quality];
    if (value instanceof Uint8Array) return [...value];
    return typeof value === 'bigint' ? `${value}n` : value;
  }).replace(/"(-?\d+)n"/g, '$1');
}

const [game, file = ''] = process.argv.slice(2);
try {
  console.log(toJson(numbersOf(game as Game, await readSettingsTable(file))));
} catch (error) {
  const named = (problem: string): string => `${basename(file)}: ${problem}`;
  console.error(
    error instanceof SettingsError ? error.problems.map(named).join('\n') : messageOf(error),
  );
  process.exitCode = 1;
}
