import type { ReactNode } from 'react';
import { Countdown, SkipWait, useNow } from '../../../chain';
import { Row } from '../../../kit';

/** One of a card's timers, for as long as it runs. */
export function Wait({ label, to }: { label: string; to: bigint }): ReactNode {
  if (useNow() >= to) return null;
  return (
    <Row align="spread">
      <strong>
        {label} <Countdown to={to} />
      </strong>
      <SkipWait to={to} />
    </Row>
  );
}
