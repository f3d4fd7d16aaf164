import { type Cost, formatTokens } from '@trine/sdk';
import type { ReactNode } from 'react';
import { Hint, Notice, plural } from '../kit';
import { CostSheet } from './CostSheet';
import { useInFlight } from './inFlight';
import type { Priced } from './price';

export function Steps({ labels }: { labels: readonly string[] }): ReactNode {
  if (labels.length === 1) return <p>{labels}</p>;
  return (
    <ol className="steps">
      {labels.map((words, index) => (
        <li key={index}>{words}</li>
      ))}
    </ol>
  );
}

function tokensPaid({ tokens }: Cost): string {
  const paid = tokens.filter(({ amount }) => amount > 0n);
  return paid.map(({ token, amount }) => formatTokens(amount, token)).join(' and ') || 'nothing';
}

interface ReviewProps {
  title: string;
  priced: Priced;
  earlier: Cost | undefined;
}

/** What the next signature does and costs. */
export function Review({
  title,
  priced: { batch, costDetails, explanation, unsponsored },
  earlier,
}: ReviewProps): ReactNode {
  const { parts, refused, cost } = batch;
  const repeats = useInFlight().some((sent) => sent.title === title);
  return (
    <>
      {explanation}
      {unsponsored && <Notice tone="warn">{unsponsored}</Notice>}
      {repeats && (
        <Notice tone="warn">
          An earlier “{title}” has no verdict yet. If you sign this one, both may go through.
        </Notice>
      )}
      {earlier && tokensPaid(earlier) !== tokensPaid(cost) && (
        <Notice tone="warn">
          The price has changed from {tokensPaid(earlier)} to {tokensPaid(cost)}.
        </Notice>
      )}
      <Steps labels={parts.flatMap(({ labels }) => labels)} />
      {refused.length > 0 && (
        <Notice tone="warn">
          <strong>Left out</strong>
          <Steps labels={refused.map(({ label, error }) => `${label}: ${error.message}`)} />
        </Notice>
      )}
      {parts.length > 1 && (
        <Hint>
          {cost.signedBy ? 'This takes' : 'Your wallet asks once, for'}{' '}
          {plural(parts.length, 'transaction')}. Each lands or fails by itself. The amounts below
          are the net of all the steps.
        </Hint>
      )}
      {cost.signedBy === 'owner' && (
        <Hint>
          This asks an owner of your pass. A session does only everyday actions, within its limits
          and its time.
        </Hint>
      )}
      <CostSheet cost={cost} {...costDetails} />
    </>
  );
}
