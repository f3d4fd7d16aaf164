import { type Game, fetchConfig, fetchProposal } from '@trine/sdk';
import type { ReactNode } from 'react';
import { Countdown, useQuote } from '../../chain';
import { Notice } from '../../kit';

const READ_EVERY_MS = 20_000;

/** A pause, and the warning that a delayed settings change is there to give. */
export function StudioNotices({ game }: { game: Game }): ReactNode {
  const { value: [config, proposal] = [] } = useQuote(
    ['studio', game],
    (trine) => Promise.all([fetchConfig(trine, game), fetchProposal(trine, game)]),
    { every: READ_EVERY_MS },
  );
  return (
    <>
      {config?.data.governance.paused && (
        <Notice tone="warn">
          The studio has paused new moves. You can still settle, claim, delist and withdraw.
        </Notice>
      )}
      {proposal && (
        <Notice tone="quiet">
          The studio has announced new settings. Time until they can apply:{' '}
          <Countdown to={proposal.data.appliesAt} done="none" />. Whatever you have paid for keeps
          its numbers.
        </Notice>
      )}
    </>
  );
}
