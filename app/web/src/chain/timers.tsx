import type { ReactNode } from 'react';
import { TaskButton, formatDuration } from '../kit';
import { skipTime, useNow } from './clock';
import { useSite } from './site';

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
