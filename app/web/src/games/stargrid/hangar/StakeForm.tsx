import { counter } from '@trine/art';
import * as stargrid from '@trine/sdk/stargrid';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../../actions';
import { useQuote } from '../../../chain';
import { Amount, Art, Choice, Facts, Hint, Notice, Row, useCountInput } from '../../../kit';
import { useTokens, useWorld } from '../data';
import { ElementChoice } from '../figures';

export function StakeForm(): ReactNode {
  const [element, setElement] = useState(stargrid.Element.Water);
  const [counters, countField] = useCountInput('Counters', {
    max: useWorld().moment.settings.maxBatch,
  });
  const [payWith, setPayWith] = useState<'stable' | 'lp'>('stable');
  const { produced, bridged, native, stable, lp } = useTokens(element);
  const order = counters !== undefined && { element, counters };
  const { value: quote, problem } = useQuote(
    ['stargrid/stake', order],
    order && ((trine) => stargrid.quoteStake(trine, order)),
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
      {countField}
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
        on its own, when it reaches level 8, whoever holds it. If you sell it and its buyer burns it
        before then, you wait out the 90 days or burn another.
      </Hint>
      <ActionButton
        label="Stake"
        action={
          order &&
          ((trine, signer) => stargrid.stakeLiquidity(trine, { ...order, signer, payWith }))
        }
      />
    </>
  );
}
