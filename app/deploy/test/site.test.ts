import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseSettings, type SettingsTable } from '@trine/deploy';
import { parseDeployment, siteName } from '@trine/sdk';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { Problems } from '../src/settings/problems';
import { planSite } from '../src/site';

const folder = mkdtempSync(join(tmpdir(), 'trine-site-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function siteOf(changes: SettingsTable) {
  const table = {
    version: 1,
    base_uri: 'https://cards.example/nft/',
    randomness: { relays: ['https://relay.example'] },
    zodiac: {},
    ...changes,
  };
  const problems = new Problems();
  const site = await planSite(parseSettings(table, folder), ['WATER'], problems);
  if (problems.all.length > 0) throw new Error(problems.all.join('\n'));
  return site;
}

function withLogo(bytes: Uint8Array | string) {
  writeFileSync(join(folder, 'logo.png'), bytes);
  return siteOf({ site: { logo: 'logo.png' } });
}

const wide = sharp({ create: { width: 600, height: 300, channels: 3, background: 'red' } });

test('a file with no branding gives a deployment with none, named after its only game', async () => {
  expect(await siteOf({})).toBeUndefined();
  const program = 'Stake11111111111111111111111111111111111111';
  const nameWith = (programs: object) =>
    siteName(parseDeployment({ version: 1, cluster: 'local', programs }));
  expect(nameWith({ zodiac: program })).toBe('Zodiac');
  expect(nameWith({ zodiac: program, modragon: program })).toBe('Trine');
});

test('names and colours are read as people type them', async () => {
  const site = { name: ' Cafe\u0301 ', colours: { accent: 'FFCC00', background: ' #012' } };
  expect(await siteOf({ site, zodiac: { name: 'Signs' } })).toMatchObject({
    name: 'Caf\u00e9',
    colours: { accent: '#ffcc00', background: '#001122' },
    gameNames: { zodiac: 'Signs' },
  });
});

test.each([
  [{ name: 'Two\nlines' }, 'site.name: must be one line'],
  [{ name: 'x'.repeat(41) }, 'site.name: must be one line'],
  [{ colours: { accent: 'red;}body{' } }, 'site.colours.accent: must be a colour'],
  [{ colours: { accent: '#101010' } }, 'choose a lighter colour'],
  [{ colours: { background: '#ffffff' } }, 'choose a darker colour'],
  [{ links: [{ label: 'x', url: 'javascript:alert(1)' }] }, 'site.links.0.url: must be a URL'],
  [{ url: 'https://play.example/?a' }, 'site.url: must be a URL'],
  [{ logo: 'missing.png' }, 'site.logo: there is no file at'],
  [{ token_logos: { MST: 'x.png' } }, 'site.token_logos.MST: these games issue WATER'],
])('%j is refused by name', async (site, message) => {
  await expect(siteOf({ site })).rejects.toThrow(message);
});

test.each([
  [{ name: 7 }, 'site.name'],
  [{ logo: 'data:image/svg+xml,<svg/>' }, 'site.logo'],
  [{ logo: 'https://tracker.example/a.png' }, 'site.logo'],
  [{ colours: { accent: '#fff;color:red' } }, 'site.colours.accent'],
  [{ links: [{ label: 'x', url: ' javascript:alert(1)' }] }, 'site.links[0].url'],
  [{ gameNames: { zodiac: 'a\u202eb' } }, 'site.gameNames.zodiac'],
])('a deployment file that was edited to %j is refused too', (site, path) => {
  expect(() => parseDeployment({ version: 1, cluster: 'local', programs: {}, site })).toThrow(path);
});

test.each(['png', 'jpeg', 'webp', 'gif'] as const)(
  'a %s logo becomes a small PNG of the same shape, whatever its file is called',
  async (format) => {
    const { logo } = (await withLogo(await wide.clone().toFormat(format).toBuffer()))!;
    const made = await sharp(Buffer.from(logo!.split(',')[1]!, 'base64')).metadata();
    expect(made).toMatchObject({ format: 'png', width: 256, height: 128 });
  },
);

test('a logo that is cut short, too large or no picture is refused', async () => {
  const png = await wide.clone().png().toBuffer();
  for (const bytes of [png.subarray(0, png.length / 2), 'hello', '']) {
    await expect(withLogo(bytes)).rejects.toThrow(/site.logo: .* must be a whole PNG/);
  }
  await expect(withLogo(Buffer.alloc(5 * 2 ** 20 + 1))).rejects.toThrow('larger than 5 MiB');
});

test.each([2.5, '2.5%', -1])('a royalty of %j is refused, with its unit', async (royalty_bps) => {
  await expect(siteOf({ zodiac: { royalty_bps } })).rejects.toThrow(/royalty_bps: .*250 is 2.5%/);
});
