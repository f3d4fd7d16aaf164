import { EVMNET, type Source, sourceOf, SWITCHBOARD_PROGRAMS } from '@trine/sdk';
import { z } from 'zod';
import { siteTable } from './branding';
import { addressField, amountField, choiceField, U32_MAX, wholeField } from './fields';
import type { Problems } from './problems';

export const PRESETS = {
  standard: { timeScale: 1, delaySecs: 86_400 },
  'devnet-fast': { timeScale: 60, delaySecs: 300 },
};

/** Of a test mint that names none. */
export const DEFAULT_DECIMALS = 6;

const urlField = z
  .string({ error: 'must be a URL in quotes' })
  .trim()
  .pipe(z.url({ protocol: /^https?$/, error: 'must be a URL that starts with https://' }));

const beacon = z.strictObject({
  public_key: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[0-9a-f]{256}$/, 'must be 128 bytes in hex'),
  genesis_time: wholeField(1, U32_MAX),
  period: wholeField(1, 3_600),
});

const switchboard = z.strictObject({
  network: choiceField(['devnet', 'mainnet']),
  queue: addressField,
  operator: addressField,
});

const randomness = z
  .strictObject({
    provider: choiceField(['drand', 'switchboard']).default('drand'),
    lead_secs: wholeField(0, U32_MAX).default(30),
    relays: z.array(urlField, { error: 'must be a list of URLs' }).default([]),
    beacon: beacon.optional(),
    switchboard: switchboard.optional(),
  })
  .transform((table, context) => {
    const refuse = (key: string, message: string): never => {
      context.addIssue({ code: 'custom', path: [key], message });
      return z.NEVER;
    };
    const { beacon, switchboard, relays, lead_secs: leadSecs } = table;
    let source: Source;
    if (table.provider === 'switchboard') {
      if (!switchboard) return refuse('switchboard', 'is needed: give network, queue and operator');
      const { network, queue, operator } = switchboard;
      source = { __kind: 'Switchboard', program: SWITCHBOARD_PROGRAMS[network], queue, operator };
    } else {
      if (relays.length === 0) return refuse('relays', 'must name at least one drand relay');
      source = sourceOf(
        beacon
          ? {
              publicKey: beacon.public_key,
              genesisTime: beacon.genesis_time,
              period: beacon.period,
            }
          : EVMNET,
      );
    }
    return { source, relays, leadSecs };
  });

export const mintFields = z.strictObject({
  address: addressField.optional(),
  test: z.boolean({ error: 'must be true or false, without quotes' }).default(false),
  decimals: wholeField(0, 9).optional(),
  supply: amountField.optional(),
});

const mint = mintFields
  .refine((it) => it.test !== (it.address !== undefined), 'needs either an address or test = true')
  .refine(
    (it) => it.test || (it.decimals === undefined && it.supply === undefined),
    'takes decimals and supply only as a test mint',
  );

const service = z.strictObject({ program: addressField.optional() }).optional();

/** The part of the settings file that is not about one game. */
export const commonSettings = z.object({
  version: z.literal(1, { error: 'must be 1, the only version that this migration reads' }),
  preset: choiceField(['standard', 'devnet-fast']).default('standard'),
  time_scale: wholeField(0, U32_MAX).optional(),
  settings_delay_secs: wholeField(0, U32_MAX).optional(),
  base_uri: urlField,
  test_mint_authority: addressField.optional(),
  randomness,
  mints: z.record(z.string(), mint).default({}),
  site: siteTable.optional(),
  pass: service,
  market: service,
});

export type CommonSettings = z.output<typeof commonSettings>;
export type MintSettings = z.output<typeof mint>;

/** A symbol's entry in `[mints]`, in any letter case. */
export function mintNamed(
  mints: CommonSettings['mints'],
  symbol: string,
  problems: Problems,
): MintSettings | undefined {
  const given = Object.entries(mints).filter(([key]) => key.toLowerCase() === symbol.toLowerCase());
  if (given.length === 1) return given[0]?.[1];
  problems.add(`mints.${symbol}`, 'must be given once, with an address or test = true');
  return undefined;
}
