import { counter } from '@trine/art';
import * as stargrid from '@trine/sdk/stargrid';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../../actions';
import { useQuote } from '../../../chain';
import { Amount, Art, Choice, Facts, Hint, Notice, Row, Stepper } from '../../../kit';
import { useTokens, useWorld } from '../data';
import { ElementChoice } from '../figures';

export function StakeForm(): ReactNode {
  const [element, setElement] = useState(stargrid.Element.Water);
  const [counters, setCounters] = useState(1);
  const [payWith, setPayWith] = useState<'stable' | 'lp'>('stable');
  const { produced, bridged, native, stable, lp } = useTokens(element);
  const order = { element, counters };
  const { value: quote, problem } = useQuote(['stargrid/stake', order], (trine) =>
    stargrid.quoteStake(trine, order),
  );
  return (
    <>
      <Row align="centred">
        <Art
          svg={counter({ element: stargrid.elementKey(element), raider: false, level: 0 })}
          width={140}
        />
      </Row>
      <ElementChoice label="Element" value={element} onChange={setElement} />
      <Stepper
        label="Counters"
        value={counters}
        onChange={setCounters}
        max={useWorld().moment.settings.maxBatch}
      />
      <Choice
        label="Pay with"
        value={payWith}
        onChange={setPayWith}
        options={[
          ['stable', stable.symbol],
          ['lp', lp.symbol],
        ]}
      />
      <Facts
        of={{
          Produces: produced.symbol,
          Burns: `${bridged.symbol} and ${native.symbol}`,
          Staked: quote && <Amount value={quote.lp} token={lp} />,
          'You pay': quote && payWith === 'stable' && (
            <Amount value={quote.stable} token={stable} />
          ),
        }}
      />
      {problem && <Notice tone="warn">{problem}</Notice>}
      <Hint>
        The stake comes back when you burn a Counter, after 90 game days or, for a Counter created
        on its own, when it reaches level 8.
      </Hint>
      <ActionButton
        label="Stake"
        action={(trine, signer) => stargrid.stakeLiquidity(trine, { ...order, signer, payWith })}
      />
    </>
  );
}
