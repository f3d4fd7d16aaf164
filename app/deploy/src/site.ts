// What the deployment file says about the studio's site.

import { resolve } from 'node:path';
import {
  GAMES,
  messageOf,
  parseSiteBranding,
  type SiteBranding,
  type SiteColour,
} from '@trine/sdk';
import { readLogo } from './logo';
import type { Problems } from './settings/problems';
import type { StudioSettings } from './settings/read';

/** The web app writes in pale text on the page and its panels, and in dark text on the accent. */
const TEXT_ON: Readonly<Record<SiteColour, { text: string; remedy: string }>> = {
  accent: { text: '#1d1226', remedy: 'lighter' },
  background: { text: '#b7aed3', remedy: 'darker' },
  surface: { text: '#b7aed3', remedy: 'darker' },
};
/** WCAG's least for large text. */
const LEAST_CONTRAST = 3;

/** `undefined` if the studio has chosen nothing. `ownTokens` are those that the games label. */
export async function planSite(
  { site, games, folder }: StudioSettings,
  ownTokens: readonly string[],
  problems: Problems,
): Promise<SiteBranding | undefined> {
  const logoAt = (setting: string, file: string): Promise<string | undefined> =>
    readLogo(resolve(folder, file)).catch((error) => void problems.add(setting, messageOf(error)));

  const tokenLogos: Record<string, string> = {};
  for (const [given, file] of Object.entries(site?.token_logos ?? {})) {
    const setting = `site.token_logos.${given}`;
    const symbol = ownTokens.find((it) => it.toLowerCase() === given.toLowerCase());
    const logo = symbol && (await logoAt(setting, file));
    if (logo) tokenLogos[symbol] = logo;
    if (!symbol) problems.add(setting, `these games issue ${ownTokens.join(', ') || 'no token'}`);
  }
  for (const [name, colour] of Object.entries(site?.colours ?? {})) {
    const { text, remedy } = TEXT_ON[name as SiteColour];
    if (contrast(colour, text) >= LEAST_CONTRAST) continue;
    problems.add(`site.colours.${name}`, `text cannot be read on it; choose a ${remedy} colour`);
  }
  const names = GAMES.flatMap((game) => (games[game]?.name ? [[game, games[game].name]] : []));
  if (!site && names.length === 0) return undefined;
  return parseSiteBranding({
    ...site,
    logo: site?.logo === undefined ? undefined : await logoAt('site.logo', site.logo),
    gameNames: Object.fromEntries(names) as unknown,
    tokenLogos,
  });
}

/** As WCAG defines it, from 1 to 21. */
function contrast(first: string, second: string): number {
  const [a, b] = [luminance(first) + 0.05, luminance(second) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
    const part = parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
    return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  }, 0);
}
