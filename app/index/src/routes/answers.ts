// The answers' shapes, for the OpenAPI file. The table of routes checks each against the SDK's type.

import type { Address, Signature } from '@solana/kit';
import { GAMES, PROGRAMS } from '@trine/sdk';
import { ASSET_KINDS, CHORES, NOTICE_KINDS } from '@trine/sdk/indexed';
import { z } from 'zod';

const address = z.string().describe('An address.') as z.ZodType as z.ZodType<Address>;
const amount = z.string().regex(/^\d+$/).describe('A whole number, of base units if a token’s.');
const time = z.int().describe('Unix seconds, by the chain’s clock.');
const day = z.iso.date();
const program = z.enum(PROGRAMS);
const game = z.enum(GAMES);
const kind = z.enum(ASSET_KINDS);
const chore = z.enum(CHORES);
const historyStart = z.int().nullable().describe('Events before this slot may be missing.');

const slot = z.int().describe('It reflects every confirmed transaction up to this slot.');
const account = z.object({
  address,
  program,
  kind: z.string(),
  lamports: amount,
  data: z.base64(),
});
const tokenAmount = z.object({ token: address, amount });
const occurrence = z.object({
  id: amount.describe('Greater for what happened later.'),
  signature: z.string() as z.ZodType as z.ZodType<Signature>,
  slot: z.int(),
  time,
  finalized: z.boolean(),
});
const event = occurrence.extend({ program, name: z.string(), data: z.base64() });

const paged = z.object({ slot, next: z.string().nullable().describe('The next page’s `after`.') });
const listed = paged.extend({ accounts: z.array(account) });
const past = paged.extend({ startsAt: historyStart });

const figures = z.object({
  kind,
  listed: z.int(),
  floor: tokenAmount.nullable(),
  days: z.array(
    z.object({ day, token: address, sales: z.int(), volume: amount, low: amount, high: amount }),
  ),
});
const flows = z.array(z.object({ day, game, source: z.string(), token: address, amount }));
const returned = z.int().nullable();

export const accounts = z.object({ slot, items: z.array(account.nullable()) });
export const accountPage = paged.extend({ items: z.array(account) });
export const region = accountPage.extend({ occupants: z.array(account) });
export const standings = listed.extend({
  items: z.array(
    z.object({ subject: address, score: amount, count: z.int(), account: address.nullable() }),
  ),
});
export const listings = listed.extend({
  total: z.int(),
  items: z.array(
    z.object({
      kind,
      asset: address,
      seller: address,
      price: amount,
      token: address,
      account: address,
      listing: address,
    }),
  ),
});
export const offers = listed.extend({
  items: z.array(
    z.object({
      kind,
      buyer: address,
      asset: address.nullable(),
      price: amount,
      token: address,
      expiresAt: time,
      account: address,
    }),
  ),
});
export const history = past.extend({ items: z.array(event) });
export const identity = z.object({
  slot,
  kind: z.enum([...ASSET_KINDS, 'driver', 'field', 'wallet', 'unknown']),
  account: account.nullable(),
  burned: z.boolean(),
});
export const inbox = past.extend({
  items: z.array(
    event.extend({
      kind: z.enum(NOTICE_KINDS),
      who: address.nullable(),
      asset: address.nullable(),
      amounts: z.array(tokenAmount),
      checkable: z.boolean(),
    }),
  ),
});
export const sales = past.extend({
  items: z.array(
    occurrence.extend({
      kind,
      asset: address,
      seller: address,
      buyer: address,
      price: amount,
      fee: amount,
      token: address,
    }),
  ),
});
export const market = figures.extend({ slot });
export const work = listed.extend({
  items: z.array(z.object({ chore, dueAt: time.nullable(), account: address })),
});
export const report = z.object({
  slot,
  time,
  historyStartsAt: historyStart,
  players: z.array(
    z.object({
      day,
      players: z.int(),
      byGame: z.partialRecord(game, z.int()),
      newPlayers: z.int(),
      returned: z.object({ day1: returned, day7: returned, day30: returned }),
    }),
  ),
  revenue: flows,
  issued: flows,
  sinks: flows,
  supply: z.array(tokenAmount),
  counts: z.record(z.string(), z.int()),
  markets: z.array(figures),
  mining: z.object({ holds: amount, owes: amount, runwaySecs: amount }).nullable(),
  backlog: z.array(z.object({ game, chore, due: z.int(), oldestDueAt: time.nullable() })),
});
export const status = z.object({
  state: z.enum(['starting', 'building', 'live', 'lagging', 'down']),
  problem: z.string().nullable(),
  slot,
  slots: z.partialRecord(program, z.int()),
  time,
  lagSecs: z.int(),
  writer: z.boolean(),
  subscribed: z.boolean(),
  historyStartsAt: historyStart,
});
