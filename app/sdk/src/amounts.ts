import { InputError } from './errors';

export const SOL_DECIMALS = 9;

const U64_MAX = 2n ** 64n - 1n;
/** One mark before exactly three digits is a thousand to some people and a fraction to others. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** Groups of three, or the Indian groups of two before a last three. */
const GROUPED = /^(?:[1-9]\d{0,2}(?: \d{3})+|[1-9]\d?(?: \d{2})+ \d{3})$/;

export interface ParseAmountOptions {
  /** The decimal mark, where it is known. `1,000` and `1.000` are then not ambiguous. */
  readonly decimalMark?: '.' | ',';
}

/**
 * Base units from an amount as a person types it: `1,000.5`, `1 000,5`, `1'000`, `.5`.
 * It never rounds or guesses, and its `InputError` says what to type instead.
 */
export function parseAmount(
  text: string,
  decimals: number,
  options: ParseAmountOptions = {},
): bigint {
  const shown = `"${text.trim()}"`;
  const typed = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^\+\s*/, '')
    .replace(/[\s'’_]+/g, ' ');
  if (typed === '') throw new InputError('Enter an amount.');
  if (/^[-−–]/.test(typed)) throw new InputError('An amount cannot be negative.');
  if (!/^[\d., ]+$/.test(typed) || !/\d/.test(typed)) {
    throw new InputError(`${shown} is not an amount. Use digits, as in 1000.5.`);
  }

  const mark = options.decimalMark ?? decimalMarkOf(typed, decimals);
  const [before = '', after = '', ...extra] = mark ? typed.split(mark) : [typed];
  const whole = before.replace(/[.,]/g, ' ');
  const wholeIsSound = /^\d*$/.test(whole) || GROUPED.test(whole);
  if (extra.length > 0 || !wholeIsSound || !/^(?:\d{3} )*\d*$/.test(after)) {
    throw new InputError(`The separators in ${shown} are out of place. Write it as in 1000.5.`);
  }
  const fraction = after.replaceAll(' ', '').replace(/0+$/, '');
  if (fraction.length > decimals) {
    const limit = decimals === 0 ? 'be a whole number' : `have at most ${decimals} decimal places`;
    throw new InputError(`${shown} is too fine: this amount must ${limit}.`);
  }
  const amount = BigInt(whole.replaceAll(' ', '') + fraction.padEnd(decimals, '0'));
  if (amount > U64_MAX) throw new InputError(`${shown} is more than a token can hold.`);
  return amount;
}

function decimalMarkOf(typed: string, decimals: number): string | undefined {
  const marks = typed.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  if (marks.length > 1) return marks.every((mark) => mark === last) ? undefined : last;
  if (!AMBIGUOUS.test(typed)) return last;
  // Nobody types three decimal places of a token that has fewer.
  if (decimals < 3) return undefined;
  const [whole = '', rest = ''] = typed.split(/[.,]/);
  const small = formatAmount(BigInt(whole + rest), 3);
  throw new InputError(
    `"${typed}" could mean ${whole}${rest} or ${small}. Type the one that you mean.`,
  );
}

export interface FormatAmountOptions {
  /** Separate thousands with commas. For display: `parseAmount` finds `1,000` ambiguous. */
  readonly group?: boolean;
  /** Cut off, never round up, after this many decimal places. */
  readonly maxDecimals?: number;
}

/** Base units as text. With no options, `parseAmount` reads any token amount back exactly. */
export function formatAmount(
  amount: bigint,
  decimals: number,
  { group = false, maxDecimals = decimals }: FormatAmountOptions = {},
): string {
  const size = amount < 0n ? -amount : amount;
  const unit = 10n ** BigInt(decimals);
  const whole = group ? (size / unit).toLocaleString('en-US') : (size / unit).toString();
  const places = (size % unit).toString().padStart(decimals, '0');
  const fraction = places.slice(0, maxDecimals).replace(/0+$/, '');
  const text = fraction ? `${whole}.${fraction}` : whole;
  const guard = !group && maxDecimals === decimals && AMBIGUOUS.test(text) ? '0' : '';
  return `${amount < 0n && text !== '0' ? '-' : ''}${text}${guard}`;
}

/** An amount with its symbol, for display: `1,000.5 MST`. */
export function formatTokens(amount: bigint, token: { decimals: number; symbol: string }): string {
  return `${formatAmount(amount, token.decimals, { group: true })} ${token.symbol}`;
}

export function formatSol(lamports: bigint): string {
  return formatTokens(lamports, { decimals: SOL_DECIMALS, symbol: 'SOL' });
}
