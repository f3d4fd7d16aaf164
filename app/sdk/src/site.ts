// What a studio calls its site and its games, and how they look. The first page of the web app
// loads this file, so it imports no rules and no generated client.

import type { Address } from '@solana/kit';
import type { Deployment } from './deployment';
import { bad, objectAt } from './deployment-fields';
import { type Game, GAME_TITLES, GAMES } from './games';

export const SITE_COLOURS = ['accent', 'background', 'surface'] as const;

export type SiteColour = (typeof SITE_COLOURS)[number];

export interface SiteLink {
  readonly label: string;
  /** `https:`, `http:` or `mailto:`. */
  readonly url: string;
}

/** A studio's choices. Names and labels are plain text, so a page must still escape them. */
export interface SiteBranding {
  readonly name?: string;
  /** Where players open the web app, with no final slash. */
  readonly url?: string;
  /** A PNG of at most 256 pixels a side, as a `data:` URI. */
  readonly logo?: string;
  /** Each is `#rrggbb`. */
  readonly colours: Readonly<Partial<Record<SiteColour, string>>>;
  readonly links: readonly SiteLink[];
  readonly gameNames: Readonly<Partial<Record<Game, string>>>;
  /** Logos for the tokens that the games issue, by symbol, in the form of `logo`. */
  readonly tokenLogos: Readonly<Record<string, string>>;
}

export const MAX_SITE_LINKS = 8;
const MAX_NAME_CHARS = 40;
const MAX_URL_CHARS = 300;
const MAX_LOGO_CHARS = 400_000;

export function siteName(deployment: Deployment): string {
  const [only, second] = GAMES.filter((game) => deployment.programs[game] !== undefined);
  return deployment.site?.name ?? (only && !second ? gameName(deployment, only) : 'Trine');
}

/** What the studio calls a game. */
export function gameName(deployment: Deployment, game: Game): string {
  return deployment.site?.gameNames[game] ?? GAME_TITLES[game];
}

/** The web app's page for one NFT, with its history. */
export function nftPagePath(game: Game, mint: Address): string {
  return `/item/${game}/${mint}`;
}

/** What each kind of value must be, and a test for it. The settings file is held to the same. */
export const SITE_TEXT = {
  name: {
    expected: `one line of 1 to ${MAX_NAME_CHARS} characters`,
    // The second range holds the marks that reverse the text after them.
    accepts: (text: string): boolean =>
      text.trim() !== '' &&
      [...text].length <= MAX_NAME_CHARS &&
      !/[\p{Cc}\u2028-\u202e\u2066-\u2069]/u.test(text),
  },
  colour: {
    expected: 'a colour such as "#ffc94d"',
    accepts: (text: string): boolean => /^#[0-9a-f]{6}$/.test(text),
  },
  link: {
    expected: `a URL of at most ${MAX_URL_CHARS} characters that starts with https:// or mailto:`,
    accepts: (text: string): boolean => /^(https?:\/\/|mailto:)/i.test(text) && isUrl(text),
  },
  home: {
    expected: 'a URL that starts with https://, with no ? or # part',
    accepts: (text: string): boolean => /^https?:\/\/[^?#]*[^?#/]$/i.test(text) && isUrl(text),
  },
  logo: {
    expected: 'a PNG as a data: URI, as the migration writes it',
    accepts: (text: string): boolean =>
      text.length <= MAX_LOGO_CHARS && /^data:image\/png;base64,[A-Za-z0-9+/]+={0,2}$/.test(text),
  },
} as const;

function isUrl(text: string): boolean {
  return text.length <= MAX_URL_CHARS && !/[\s\p{Cc}]/u.test(text) && URL.canParse(text);
}

/** Checks the `site` of a deployment. Other fields are dropped. */
export function parseSiteBranding(json: unknown): SiteBranding {
  const site = objectAt('site', json);
  const optional = (key: string, kind: keyof typeof SITE_TEXT): object =>
    site[key] === undefined ? {} : { [key]: textAt(`site.${key}`, site[key], kind) };
  const table = (
    key: string,
    kind: keyof typeof SITE_TEXT,
    names?: readonly string[],
  ): Record<string, string> =>
    Object.fromEntries(
      Object.entries(objectAt(`site.${key}`, site[key] ?? {}))
        .filter(([name]) => names?.includes(name) ?? true)
        .map(([name, value]) => [name, textAt(`site.${key}.${name}`, value, kind)]),
    );
  const links = site.links ?? [];
  if (!Array.isArray(links) || links.length > MAX_SITE_LINKS) {
    throw bad('site.links', `a list of at most ${MAX_SITE_LINKS} links`);
  }
  return {
    ...optional('name', 'name'),
    ...optional('url', 'home'),
    ...optional('logo', 'logo'),
    colours: table('colours', 'colour', SITE_COLOURS),
    links: links.map((link, at) => {
      const { label, url } = objectAt(`site.links[${at}]`, link);
      return {
        label: textAt(`site.links[${at}].label`, label, 'name'),
        url: textAt(`site.links[${at}].url`, url, 'link'),
      };
    }),
    gameNames: table('gameNames', 'name', GAMES),
    tokenLogos: table('tokenLogos', 'logo'),
  };
}

function textAt(path: string, value: unknown, kind: keyof typeof SITE_TEXT): string {
  const { accepts, expected } = SITE_TEXT[kind];
  if (typeof value !== 'string' || !accepts(value)) throw bad(path, expected);
  return value;
}
