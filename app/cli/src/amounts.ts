import { InputError, parseAmount, type Token } from '@trine/sdk';

/** A typed amount of `token`, in base units. Its symbol may follow it. */
export function positiveAmount(text: string, token: Token): bigint {
  const typed = text.trim();
  const named = typed.toLowerCase().endsWith(token.symbol.toLowerCase());
  const amount = parseAmount(named ? typed.slice(0, -token.symbol.length) : typed, token.decimals);
  if (amount === 0n) throw new InputError('The amount must be more than 0.');
  return amount;
}
