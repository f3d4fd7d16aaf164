// The settings that make the games a studio's own: `[site]`, and some keys of each game's table.

import { MAX_SITE_LINKS, SITE_TEXT } from '@trine/sdk';
import { z } from 'zod';
import { addressField } from './fields';

const text = z.string({ error: 'must be text in quotes' }).trim().normalize();

function siteField(
  kind: keyof typeof SITE_TEXT,
  tidy = (given: string): string => given,
): z.ZodType<string> {
  const { accepts, expected } = SITE_TEXT[kind];
  return text.transform(tidy).refine(accepts, `must be ${expected}`);
}

/** `#FC0` and `ffcc00` are both `#ffcc00`. */
const colour = siteField('colour', (given) =>
  given
    .toLowerCase()
    .replace(/^#?/, '#')
    .replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3'),
).optional();

const file = z.string({ error: 'must be a path in quotes' }).trim();

const link = z.strictObject({ label: siteField('name'), url: siteField('link') });

export const siteTable = z.strictObject({
  name: siteField('name').optional(),
  url: siteField('home', (given) => given.replace(/\/+$/, '')).optional(),
  logo: file.optional(),
  links: z
    .array(link, { error: 'must be a list such as [{ label = "Help", url = "https://…" }]' })
    .max(MAX_SITE_LINKS, `must have at most ${MAX_SITE_LINKS} links`)
    .default([]),
  colours: z.strictObject({ accent: colour, background: colour, surface: colour }).default({}),
  token_logos: z.record(z.string(), file).default({}),
});

const IN_BPS = 'must be in whole basis points, without quotes: 250 is 2.5%';

/** The rules check the last four, as the program does. */
export const brandingOptions = {
  name: siteField('name').optional(),
  collection_name: text.optional(),
  collection_symbol: text.optional(),
  royalty_bps: z.int({ error: IN_BPS }).min(0, IN_BPS).max(10_000, IN_BPS).default(0),
  royalty_recipient: addressField.optional(),
};

export type BrandingSettings = z.output<z.ZodObject<typeof brandingOptions>>;
