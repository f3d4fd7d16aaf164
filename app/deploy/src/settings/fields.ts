import { type Address, isAddress } from '@solana/kit';
import { parseAmount } from '@trine/sdk';
import { z } from 'zod';

export const U32_MAX = 2 ** 32 - 1;

export const addressField = z
  .string({ error: 'must be a Solana address in quotes' })
  .trim()
  .refine((text): boolean => isAddress(text), 'is not a Solana address')
  .transform((text) => text as Address);

/** A whole number. TOML's very large integers arrive as bigints. */
export function wholeField(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}, without quotes`;
  return z.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

/** One of `names`, in any letter case. */
export function choiceField<const T extends string>(names: readonly [T, ...T[]]): z.ZodType<T> {
  const error = `must be one of ${names.map((name) => `"${name}"`).join(', ')}`;
  return z.string({ error }).trim().toLowerCase().pipe(z.enum(names, { error }));
}

/** An amount in whole tokens, to be turned into base units once the mint's decimals are known. */
export type TokenAmount = (decimals: number) => bigint;

/** A number, or text as people type amounts: `1000.5`, `"1 000,5"`. */
export const amountField: z.ZodType<TokenAmount> = z
  .union([z.number(), z.bigint(), z.string()], { error: 'must be an amount, such as 1000.5' })
  .transform((value) => (decimals: number) => {
    if (typeof value === 'string') return parseAmount(value, decimals);
    const text = value.toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 20 });
    return parseAmount(text, decimals, { decimalMark: '.' });
  });

/** A TOML date and time with its offset, as Unix seconds. */
export const timeField: z.ZodType<bigint> = z
  .date({ error: 'must be a date and time without quotes, such as 2027-03-01T12:00:00Z' })
  .refine(
    (date) => !(date as { isLocal?: () => boolean }).isLocal?.(),
    'needs a time and a zone, such as 2027-03-01T12:00:00Z',
  )
  .transform((date) => BigInt(Math.floor(date.getTime() / 1000)));

/**
 * A table that changes any of a rules struct's defaults, by their snake_case names. The rules give
 * the defaults and check the bounds, so neither is repeated here.
 */
export function overridesField<T extends object>(defaults: () => T): z.ZodType<T> {
  return z.lazy(() => shapeOf(defaults())) as z.ZodType<T>;
}

function shapeOf(standard: unknown): z.ZodType {
  return givenShapeOf(standard).default(standard);
}

function givenShapeOf(standard: unknown): z.ZodType {
  if (typeof standard === 'boolean') return z.boolean({ error: 'must be true or false' });
  if (typeof standard === 'number') return wholeField(0, U32_MAX);
  if (typeof standard === 'bigint') {
    const error = 'must be a whole number, without quotes';
    return z.union([z.int({ error }), z.bigint()], { error }).transform(BigInt);
  }
  if (standard instanceof Uint8Array) {
    return listOf(wholeField(0, 255), standard.length).transform((it) => Uint8Array.from(it));
  }
  if (Array.isArray(standard)) return listOf(givenShapeOf(standard[0]), standard.length);
  const fields = Object.entries(standard as object);
  const shape = Object.fromEntries(fields.map(([key, value]) => [snakeCase(key), shapeOf(value)]));
  return z
    .strictObject(shape)
    .transform((table) => Object.fromEntries(fields.map(([key]) => [key, table[snakeCase(key)]])));
}

function listOf<T>(item: z.ZodType<T>, length: number): z.ZodType<T[]> {
  const error = `must be a list of ${length} values`;
  return z.array(item, { error }).length(length, { error });
}

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** Defaults less one field, for a table in which that field cannot be set. */
export function without<T extends object, Key extends keyof T>(whole: T, key: Key): Omit<T, Key> {
  return Object.fromEntries(Object.entries(whole).filter(([name]) => name !== key)) as Omit<T, Key>;
}
