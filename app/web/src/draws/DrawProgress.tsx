import { type PendingDraw, fetchConfig, moveDraw, settleDraw } from '@trine/sdk';
import { type ReactNode, useEffect, useState } from 'react';
import { ActionButton, type ActionRequest, useAct } from '../actions';
import { Countdown, SkipWait, useNow, useQuote } from '../chain';
import { Busy, Button, Hint, Stack } from '../kit';
import { Expiry } from './Expiry';

/** How long the keeper has before the page offers to settle. */
const KEEPER_GRACE_MS = 8_000;

interface DrawProgressProps {
  pending: PendingDraw;
  /** The words before the countdown, such as "Hatches in". */
  label: string;
  /** Draws of the same queue that must settle first, in order. */
  ahead?: readonly PendingDraw[];
}

/** A countdown, then the wait for the keeper, then a way to settle without it. */
export function DrawProgress({ pending, label, ahead = [] }: DrawProgressProps): ReactNode {
  const { readyAt } = pending.draw;
  if (useNow() >= readyAt) return <Due pending={pending} ahead={ahead} />;
  return (
    <Stack>
      <strong>
        {label} <Countdown to={readyAt} />
      </strong>
      <SkipWait to={readyAt} />
    </Stack>
  );
}

function Due({
  pending,
  ahead,
}: {
  pending: PendingDraw;
  ahead: readonly PendingDraw[];
}): ReactNode {
  const act = useAct();
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), KEEPER_GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  const next = ahead[0] ?? pending;
  const { value: config } = useQuote(
    ['draw-config', next.game],
    late && ((trine) => fetchConfig(trine, next.game)),
  );
  if (!late) return <Busy>Drawing the result…</Busy>;

  let settles = true;
  const settle: ActionRequest = {
    title: 'Settle the draw',
    details: (
      <Hint>
        Anyone can settle a draw, and the result is the same. It takes one or two signatures.
      </Hint>
    ),
    action: async (trine, signer) => {
      const action = await settleDraw(trine, { signer, pending: next });
      settles = action.settles;
      return action;
    },
    onDone: () => {
      if (!settles) act(settle);
    },
  };
  return (
    <Stack>
      <Hint>
        {next.draw.binding.__kind === 'Unbound'
          ? "Waiting for the studio's oracle operator."
          : 'The keeper has not settled this yet.'}
        {ahead.length > 0 && ` ${ahead.length} earlier in the queue must settle first.`}
      </Hint>
      <Button
        look="primary"
        disabled={next.draw.binding.__kind === 'Unbound'}
        onClick={() => act(settle)}
      >
        {ahead.length > 0 ? 'Settle the next in line' : 'Settle it yourself'}
      </Button>
      {config && config.data.shared.provider !== next.draw.provider && (
        <ActionButton
          look="plain"
          label="Move to the new beacon"
          action={(trine, signer) => moveDraw(trine, { signer, pending: next })}
        />
      )}
      <Expiry pending={next} />
    </Stack>
  );
}
