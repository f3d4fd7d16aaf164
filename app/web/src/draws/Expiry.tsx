import { type PendingDraw, drawExpiresAt, expireDraw } from '@trine/sdk';
import type { ReactNode } from 'react';
import { ActionButton } from '../actions';
import { Countdown, useNow } from '../chain';
import { Hint } from '../kit';

const CALLED_OFF = 'It is then called off, and nobody wins or loses.';

/** When an overdue draw can end without its randomness and what that gives, and then the button for it. */
export function Expiry({ pending }: { pending: PendingDraw }): ReactNode {
  const [now, expiresAt, forfeit] = [useNow(), drawExpiresAt(pending), pending.expiry?.forfeit];
  if (now < expiresAt) {
    return (
      <Hint>
        If the beacon stays silent, this draw can expire in <Countdown to={expiresAt} />.{' '}
        {forfeit ? `If you let it expire: ${forfeit}` : CALLED_OFF}
      </Hint>
    );
  }
  return (
    <ActionButton
      keepOpen
      look={forfeit ? 'danger' : 'plain'}
      label="Let it expire"
      warning={forfeit && `${forfeit} If the beacon still answers, settle the draw instead.`}
      details={!forfeit && <Hint>The draw is called off, and nobody wins or loses.</Hint>}
      action={(trine, signer) => expireDraw(trine, { signer, pending })}
    />
  );
}
