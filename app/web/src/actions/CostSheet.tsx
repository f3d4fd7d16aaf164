import type { Cost, CostDetails, NftMove } from '@trine/sdk';
import type { ReactNode } from 'react';
import { Amount, Facts, SOL } from '../kit';

function Sol({ value }: { value: bigint }): ReactNode {
  return <Amount exact value={value} token={SOL} />;
}

export function CostSheet({
  cost,
  nfts,
  returningLamports,
}: CostDetails & { cost: Cost }): ReactNode {
  const { sponsoredLamports = 0n } = cost;
  const moves = [...cost.tokens, { token: SOL, amount: cost.lamports - sponsoredLamports }];
  const amounts = (sign: bigint): ReactNode[] =>
    moves
      .filter(({ amount }) => amount * sign > 0n)
      .map(({ token, amount }) => (
        <div key={token.symbol} className={sign < 0n ? 'good' : undefined}>
          <Amount exact value={amount * sign} token={token} />
        </div>
      ));
  const names = (wanted: NftMove['fate']): ReactNode[] =>
    nfts
      .filter(({ fate }) => fate === wanted)
      .map(({ mint, name }) => (
        <div key={mint}>{name ?? (wanted === 'received' ? 'A new NFT' : 'An NFT')}</div>
      ));
  const rows = (...all: ReactNode[]): ReactNode => all.length > 0 && all;
  const spent = cost.lamports - returningLamports;
  return (
    <div className="stack" role="group" aria-label="Cost">
      <div className="cost">
        <Facts
          of={{
            'You pay': rows(...amounts(1n)),
            'The studio pays': sponsoredLamports > 0n && <Sol value={sponsoredLamports} />,
            'You give up for good': rows(...names('lost')),
            'The game holds for you': rows(...names('held')),
            'You receive': rows(...amounts(-1n), ...names('received')),
          }}
        />
      </div>
      <p className="muted small">
        {returningLamports > 0n && (
          <>
            Of the SOL, <Sol value={returningLamports} /> is rent or a deposit that comes back, and{' '}
            <Sol value={spent} /> is spent.{' '}
          </>
        )}
        The network fee of <Sol value={cost.feeLamports} /> is included
        {spent > cost.feeLamports &&
          ', and the rest of what is spent pays for new accounts and NFTs'}
        .
      </p>
    </div>
  );
}
