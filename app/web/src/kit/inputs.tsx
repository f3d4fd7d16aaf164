import { type Address, isAddress } from '@solana/kit';
import { formatAmount, formatTokens, parseAmount } from '@trine/sdk';
import { type ReactNode, useState } from 'react';
import { Button } from './Button';
import { TextField } from './fields';
import { reasonFor } from './format';
import type { Unit } from './Amount';

interface AmountRules {
  /** Shown until the player types. Its first value stays: a field never rewrites itself. */
  initial?: bigint | undefined;
  /** The player's choice that `initial` follows from. When it changes, `initial` is taken again. */
  initialFor?: string | number | undefined;
  /** Defaults to one base unit. */
  min?: bigint | undefined;
  /** Adds a "Max" button. */
  max?: bigint | undefined;
  hint?: ReactNode;
}

/** Returns the amount in base units, or undefined while the text is not one; the field to render; and a setter. */
export function useAmountInput(
  label: string,
  token: Unit,
  { initial, initialFor, min = 1n, max, hint }: AmountRules = {},
): [bigint | undefined, ReactNode, (amount: bigint) => void] {
  const [typed, setTyped] = useState<string>();
  const [first, setFirst] = useState({ amount: initial, basis: initialFor });
  if (first.basis !== initialFor || (first.amount === undefined && initial !== undefined))
    setFirst({ amount: initial, basis: initialFor });
  const text =
    typed ?? (first.amount === undefined ? '' : formatAmount(first.amount, token.decimals));
  const set = (next: bigint): void => setTyped(formatAmount(next, token.decimals));

  let amount: bigint | undefined;
  let problem: string | undefined;
  try {
    const parsed = parseAmount(text, token.decimals);
    if (parsed < min)
      problem = min === 1n ? 'Enter more than 0.' : `Enter at least ${formatTokens(min, token)}.`;
    else if (max !== undefined && parsed > max)
      problem = `Enter at most ${formatTokens(max, token)}.`;
    else amount = parsed;
  } catch (error) {
    if (text !== '') problem = reasonFor(error);
  }

  const suffix = (
    <>
      <span className="muted small">{token.symbol}</span>
      {max !== undefined && (
        <Button compact onClick={() => set(max)}>
          Max
        </Button>
      )}
    </>
  );
  const field = (
    <TextField
      label={label}
      value={text}
      onChange={setTyped}
      inputMode="decimal"
      problem={problem}
      hint={hint}
      suffix={suffix}
    />
  );
  return [amount, field, set];
}

/** Returns the address, or undefined while the text is not one, and the field to render. */
export function useAddressInput(label: string): [Address | undefined, ReactNode] {
  const [text, setText] = useState('');
  const trimmed = text.trim();
  const address =
    /^[1-9A-HJ-NP-Za-km-z]+$/.test(trimmed) && isAddress(trimmed) ? trimmed : undefined;
  const problem =
    trimmed && !address ? 'This is not a Solana address. Paste the whole of it.' : undefined;
  return [address, <TextField label={label} value={text} onChange={setText} problem={problem} />];
}
