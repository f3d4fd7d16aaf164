import { formatAmount, formatTokens } from '@trine/sdk';
import type { ReactNode } from 'react';

export interface Unit {
  symbol: string;
  decimals: number;
}

export const SOL: Unit = { symbol: 'SOL', decimals: 9 };

const SHORT_DECIMALS = 4;

/** Base units with their symbol. Long fractions are cut short unless `exact`, and shown whole on hover. */
export function Amount({
  value,
  token,
  exact,
}: {
  value: bigint;
  token: Unit;
  exact?: boolean;
}): ReactNode {
  const short = formatAmount(value, token.decimals, { group: true, maxDecimals: SHORT_DECIMALS });
  const whole = formatTokens(value, token);
  return (
    <span className="figure" title={whole}>
      {exact || short === '0' ? whole : `${short} ${token.symbol}`}
    </span>
  );
}
