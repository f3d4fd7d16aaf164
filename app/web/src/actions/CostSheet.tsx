import type { Cost } from '@trine/sdk';
import type { ReactNode } from 'react';
import { Amount, Facts, SOL } from '../kit';

export function CostSheet({ cost }: { cost: Cost }): ReactNode {
  const moves = [...cost.tokens, { token: SOL, amount: cost.lamports }];
  const side = (sign: bigint): ReactNode => {
    const amounts = moves.filter(({ amount }) => amount * sign > 0n);
    const others = cost.others.filter(({ amount }) => amount * sign > 0n).length;
    return (
      amounts.length + others > 0 && (
        <>
          {amounts.map(({ token, amount }) => (
            <div key={token.symbol} className={sign < 0n ? 'good' : undefined}>
              <Amount exact value={amount * sign} token={token} />
            </div>
          ))}
          {others > 0 && <div>{others === 1 ? '1 item' : `${others} items`}</div>}
        </>
      )
    );
  };
  const rent = cost.lamports - cost.feeLamports;
  return (
    <>
      <div className="cost" role="group" aria-label="Cost">
        <Facts of={{ 'You pay': side(1n), 'You receive': side(-1n) }} />
      </div>
      <p className="muted small">
        The SOL figure includes the network fee of{' '}
        <Amount exact value={cost.feeLamports} token={SOL} />
        {rent > 0n && '. The rest covers new accounts and deposits'}.
      </p>
    </>
  );
}
