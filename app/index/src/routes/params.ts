// The parameters of a query string. Each message ends the sentence "NAME must be …".

import { type Address, isAddress } from '@solana/kit';
import { INDEX_LIMITS } from '@trine/sdk/indexed';
import { z } from 'zod';

const BASE58 = '[1-9A-HJ-NP-Za-km-z]{32,44}';
const NEXT = 'the `next` of an earlier page of the same query';
const INT8_MAX = 2n ** 63n - 1n;

/** Text that matches a pattern. */
export function text(pattern: string, error: string): z.ZodString {
  return z.string({ error }).regex(new RegExp(`^(?:${pattern})$`), { error, abort: true });
}

export function whole(min: number, max: number): z.ZodType<number> {
  const error = `a whole number from ${min} to ${max}`;
  return text('-?\\d+', error)
    .transform(Number)
    .pipe(z.number({ error }).min(min, { error }).max(max, { error }))
    .describe(`From ${min} to ${max}.`);
}

export function oneOf<const T extends string>(values: readonly T[]): z.ZodType<T> {
  return z.enum(values, { error: `one of ${values.join(', ')}` });
}

export function list<T>(item: z.ZodType<T>, most: number, what: string): z.ZodType<T[]> {
  const error = `from 1 to ${most} ${what}, joined by commas`;
  return z
    .string({ error })
    .transform((all): unknown[] => all.split(',').map((it) => it.trim()))
    .pipe(z.array(item).max(most, { error }))
    .describe(`Up to ${most} ${what}, joined by commas.`);
}

export const address = text(BASE58, 'a Solana address').refine(isAddress, {
  error: 'a Solana address',
}) as z.ZodType as z.ZodType<Address>;
export const amount = text('\\d{1,20}', 'a whole number of base units');
export const flag = z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'true or false' });

const eventId = (error: string): z.ZodType<string> =>
  text('\\d{1,19}', error).refine((id) => BigInt(id) <= INT8_MAX, { error });

export const fresh = {
  minSlot: whole(0, Number.MAX_SAFE_INTEGER)
    .describe('The slot of your own last transaction. The answer reflects it, or is a 503.')
    .optional(),
};

const limit = whole(1, INDEX_LIMITS.page).optional();

export const byAddress = {
  ...fresh,
  limit: whole(1, INDEX_LIMITS.accountPage).optional(),
  after: text(BASE58, NEXT).optional(),
};

/** `digits` is the most that the ranking column holds. */
export function byRank(digits = 40): typeof byAddress & { brief: z.ZodOptional<typeof flag> } {
  return {
    ...fresh,
    limit,
    after: text(`-?\\d{1,${digits}}\\.${BASE58}`, NEXT).optional(),
    brief: flag.describe('Leaves `accounts` empty.').optional(),
  };
}

export const byEvent = {
  ...fresh,
  limit,
  after: eventId(NEXT).optional(),
  since: eventId("an event's id").describe('Only events after the one with this id.').optional(),
};
