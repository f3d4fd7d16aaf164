import type { SwapQuote } from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { Amount, Facts, Notice, formatBps } from '../../kit';

const HIGH_IMPACT_BPS = 300;

export function SwapTerms({
  quote: { output, minOutput, receives, priceImpactBps },
}: {
  quote: SwapQuote;
}): ReactNode {
  return (
    <>
      <Facts
        of={{
          Expected: <Amount value={output} token={receives} />,
          'At least': <Amount value={minOutput} token={receives} />,
          'Price impact and fee': formatBps(priceImpactBps),
        }}
      />
      {priceImpactBps >= HIGH_IMPACT_BPS && (
        <Notice tone="warn">
          This trade is large for the pool. You get {formatBps(priceImpactBps)} less than its
          present price would give.
        </Notice>
      )}
    </>
  );
}
