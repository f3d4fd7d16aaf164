import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Address } from '@solana/kit';
import { inCheckout } from '@trine/node';
import { type Game, GAMES, InputError } from '@trine/sdk';
import { parse, TomlError } from 'smol-toml';
import { z } from 'zod';
import { GAME_MIGRATIONS } from '../games';
import { addressField } from './fields';
import { type CommonSettings, commonSettings } from './schema';

export const DEFAULT_SETTINGS_FILE = inCheckout('migrations/settings.toml');

export type SettingsTable = Record<string, unknown>;

export interface GameSettings {
  readonly program?: Address;
}

export interface StudioSettings extends CommonSettings {
  /** Each game's table, as its migration's schema gives it. A game with no table is left out. */
  readonly games: Partial<Record<Game, GameSettings>>;
  /** What paths in the file are relative to. */
  readonly folder: string;
}

export async function readSettings(file: string): Promise<StudioSettings> {
  return parseSettings(await readSettingsTable(file), dirname(file));
}

/** The file as TOML gives it, unchecked. */
export async function readSettingsTable(file: string): Promise<SettingsTable> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot read the settings file ${file} (${error.code}).`);
  });
  try {
    return parse(decode(bytes), { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    const hint = /[“”‘’]/.test(error.codeblock) ? ' Use straight quotes (").' : '';
    throw new InputError(`${file}, line ${error.line}: ${cause}.${hint}\n${error.codeblock}`);
  }
}

/** Windows tools save UTF-16 or add a byte-order mark, and pasted text brings no-break spaces. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding =
    first === 0xff || second === 0
      ? 'utf-16le'
      : first === 0xfe || first === 0
        ? 'utf-16be'
        : 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
}

export function parseSettings(table: SettingsTable, folder: string): StudioSettings {
  const gameTables = GAMES.map((game) => {
    const keys = { ...GAME_MIGRATIONS[game].options, program: addressField.optional() };
    return [game, z.strictObject(keys).optional()] as const;
  });
  const schema = z.strictObject({ ...commonSettings.shape, ...Object.fromEntries(gameTables) });
  const parsed = schema.safeParse(table, { reportInput: true });
  if (!parsed.success) throw settingsError(parsed.error.issues.flatMap(describe));
  const all = parsed.data as CommonSettings & Partial<Record<Game, GameSettings>>;
  const games = Object.fromEntries(GAMES.flatMap((game) => (all[game] ? [[game, all[game]]] : [])));
  if (Object.keys(games).length === 0) {
    throw settingsError([`there is no game to set up; add a table such as [${GAMES[0]}]`]);
  }
  return { ...all, games, folder };
}

function describe(issue: z.core.$ZodIssue): string[] {
  const path = issue.path.map(String);
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map(
      (key) => `${[...path, key].join('.')}: is not a setting; check its spelling and its table`,
    );
  }
  const missing = issue.code === 'invalid_type' && issue.input === undefined;
  return [`${path.join('.')}: ${missing ? 'is missing' : issue.message}`];
}

export function settingsError(problems: readonly string[]): InputError {
  const lines = [...new Set(problems)].map((problem) => `  - ${problem}`);
  return new InputError(['Nothing was sent. Mend these first:', ...lines].join('\n'));
}
