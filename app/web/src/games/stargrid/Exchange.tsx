import * as stargrid from '@trine/sdk/stargrid';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../actions';
import { useChain, useQuote } from '../../chain';
import {
  Amount,
  Choice,
  Columns,
  Facts,
  Hint,
  Notice,
  Panel,
  Screen,
  Stats,
  formatBps,
  useAmountInput,
} from '../../kit';
import { useBalance } from '../../wallet';
import { useTokens } from './data';
import { ElementChoice } from './figures';
import { SwapTerms } from './SwapTerms';

const SLIPPAGES = [10, stargrid.DEFAULT_SLIPPAGE_BPS, 100, 300];

interface TradeProps {
  element: stargrid.Element;
  slippageBps: number;
}

export function Exchange(): ReactNode {
  const [element, setElement] = useState(stargrid.Element.Water);
  const [slippageBps, setSlippageBps] = useState(stargrid.DEFAULT_SLIPPAGE_BPS);
  const { produced, stable } = useTokens(element);
  const pool = useChain(['stargrid/pool', element], (trine) => stargrid.fetchPool(trine, element));
  const thousand = 1_000n * 10n ** BigInt(produced.decimals);
  return (
    <Screen
      title="Exchange"
      lead="WATER Counters burn EARTH, and EARTH Counters burn WATER. Trade one for the other here."
    >
      <Columns>
        <ElementChoice label="Pool" value={element} onChange={setElement} />
        <Choice
          label="Slippage allowed"
          value={slippageBps}
          onChange={setSlippageBps}
          options={SLIPPAGES.map((bps) => [bps, formatBps(bps)] as const)}
        />
      </Columns>
      <Stats
        of={{
          [`1,000 ${produced.symbol} cost`]: (
            <Amount value={(pool.reserves.b * thousand) / (pool.reserves.a || 1n)} token={stable} />
          ),
          [`${produced.symbol} in the pool`]: <Amount value={pool.reserves.a} token={produced} />,
          [`${stable.symbol} in the pool`]: <Amount value={pool.reserves.b} token={stable} />,
        }}
      />
      <Columns key={element}>
        <Swap element={element} slippageBps={slippageBps} />
        <Liquidity element={element} slippageBps={slippageBps} />
      </Columns>
    </Screen>
  );
}

function Swap(trade: TradeProps): ReactNode {
  const [direction, setDirection] = useState<stargrid.SwapOrder['direction']>('buy');
  const { produced, stable } = useTokens(trade.element);
  const [stableHeld, producedHeld] = [useBalance(stable), useBalance(produced)];
  const [pays, max] = direction === 'buy' ? [stable, stableHeld] : [produced, producedHeld];
  const [amount, field] = useAmountInput('You pay', pays, { max });
  const order = amount !== undefined && { ...trade, direction, amount };
  const { value: quote, problem } = useQuote(
    ['stargrid/swap', order],
    order && ((trine) => stargrid.quoteSwap(trine, order)),
    { outside: true },
  );
  return (
    <Panel title="Swap">
      <Choice
        label="I want to"
        value={direction}
        onChange={setDirection}
        options={[
          ['buy', `Buy ${produced.symbol}`],
          ['sell', `Sell ${produced.symbol}`],
        ]}
      />
      {field}
      {quote && <SwapTerms quote={quote} />}
      {problem && <Notice tone="warn">{problem}</Notice>}
      <ActionButton
        label="Swap"
        action={order && ((trine, signer) => stargrid.swap(trine, { ...order, signer }))}
        explain={(built: stargrid.SwapAction) => <SwapTerms quote={built.quote} />}
      />
    </Panel>
  );
}

function Liquidity(trade: TradeProps): ReactNode {
  const tokens = useTokens(trade.element);
  const [lp, field] = useAmountInput('LP tokens to remove', tokens.lp, {
    max: useBalance(tokens.lp),
  });
  const removal = lp !== undefined && { ...trade, lp };
  const { value: quote, problem } = useQuote(
    ['stargrid/removal', removal],
    removal && ((trine) => stargrid.quoteRemoval(trine, removal)),
    { outside: true },
  );
  return (
    <Panel title="Your liquidity">
      <Hint>A stake comes back as LP tokens. Remove them to get both of the pool's tokens.</Hint>
      {field}
      {quote && (
        <Facts
          of={{
            'You receive': <Amount value={quote.produced} token={tokens.produced} />,
            And: <Amount value={quote.stable} token={tokens.stable} />,
          }}
        />
      )}
      {problem && <Notice tone="warn">{problem}</Notice>}
      <ActionButton
        label="Remove liquidity"
        action={
          removal && ((trine, signer) => stargrid.removeLiquidity(trine, { ...removal, signer }))
        }
        explain={({ least }: stargrid.RemovalAction) => (
          <Facts
            of={{
              'At least': (
                <>
                  <Amount value={least.produced} token={tokens.produced} /> +{' '}
                  <Amount value={least.stable} token={tokens.stable} />
                </>
              ),
            }}
          />
        )}
      />
    </Panel>
  );
}
