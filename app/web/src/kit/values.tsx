import { formatAmount, formatTokens } from '@trine/sdk';
import type { ReactNode } from 'react';
import { skipTime, useNow } from '../chain/clock';
import { useSite } from '../chain/site';
import { useVisitor } from '../wallet/context';
import { Badge } from './display';
import { formatDuration, shortAddress } from './format';
import { TaskButton } from './TaskButton';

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

/** A wallet's address, shortened, or "You". */
export function Who({ address }: { address: string }): ReactNode {
  if (address === useVisitor()) return <Badge>You</Badge>;
  return (
    <span className="figure" title={address}>
      {shortAddress(address)}
    </span>
  );
}

/** The time left by the chain's clock, and then `done`. */
export function Countdown({
  to,
  done = 'now',
}: {
  to: bigint | number;
  done?: ReactNode;
}): ReactNode {
  const left = BigInt(to) - useNow();
  if (left <= 0n) return done;
  return (
    <span className="figure" role="timer">
      {formatDuration(left)}
    </span>
  );
}

export function Ago({ time }: { time: bigint | number }): ReactNode {
  return <span className="figure">{formatDuration(useNow() - BigInt(time))} ago</span>;
}

/** On the local chain, jumps the clock to `to`. Anywhere else, and once that is past, it shows nothing. */
export function SkipWait({ to }: { to: bigint | number }): ReactNode {
  const left = BigInt(to) - useNow();
  if (!useSite().features.skipTime || left <= 0n) return null;
  return (
    // The page's clock may run a little ahead of the chain's.
    <TaskButton compact task={() => skipTime(left + 3n)}>
      Skip the wait
    </TaskButton>
  );
}
