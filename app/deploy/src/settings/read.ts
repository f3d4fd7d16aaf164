import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Address } from '@solana/kit';
import { decodeText, inCheckout } from '@trine/node';
import { type Game, GAMES, InputError } from '@trine/sdk';
import { parse, TomlError } from 'smol-toml';
import { z } from 'zod';
import { brandingOptions, type BrandingSettings } from './branding';
import { addressField } from './fields';
import { modragonOptions, stargridOptions, zodiacOptions } from './games';
import { SettingsError } from './problems';
import { type CommonSettings, commonSettings } from './schema';

export const DEFAULT_SETTINGS_FILE = inCheckout('migrations/settings.toml');

const OPTIONS = { zodiac: zodiacOptions, stargrid: stargridOptions, modragon: modragonOptions };

export type SettingsTable = Record<string, unknown>;

export interface GameSettings extends BrandingSettings {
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
  // TOML knows neither a lone carriage return nor the no-break spaces that pasted text brings.
  const text = decodeText(bytes).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  try {
    return parse(text, { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    const hint = /[“”‘’]/.test(error.codeblock) ? ' Use straight quotes (").' : '';
    throw new InputError(`${file}, line ${error.line}: ${cause}.${hint}\n${error.codeblock}`);
  }
}

export function parseSettings(table: SettingsTable, folder: string): StudioSettings {
  const gameTables = Object.fromEntries(GAMES.map((game) => [game, gameTable(game).optional()]));
  const all = parseTable(table, { ...commonSettings.shape, ...gameTables }) as CommonSettings &
    StudioSettings['games'];
  const games = Object.fromEntries(GAMES.flatMap((game) => (all[game] ? [[game, all[game]]] : [])));
  if (Object.keys(games).length === 0) {
    throw new SettingsError([`there is no game to set up; add a table such as [${GAMES[0]}]`]);
  }
  return { ...all, games, folder };
}

export function gameTable(game: Game): z.ZodType {
  return z.strictObject({ ...OPTIONS[game], ...brandingOptions, program: addressField.optional() });
}

/** Refuses with every key that is unknown, missing or malformed. */
export function parseTable<Shape extends z.ZodRawShape>(
  table: SettingsTable,
  shape: Shape,
): z.output<z.ZodObject<Shape>> {
  const parsed = z.strictObject(shape).safeParse(table, { reportInput: true });
  if (!parsed.success) throw new SettingsError(parsed.error.issues.flatMap(describe));
  return parsed.data;
}

function describe(issue: z.core.$ZodIssue): string[] {
  const path = issue.path.map(String);
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map(
      (key) => `${[...path, key].join('.')}: is not a setting; check its spelling and its table`,
    );
  }
  const missing = issue.code !== 'custom' && issue.input === undefined;
  return [`${path.join('.')}: ${missing ? 'is missing' : issue.message}`];
}
