import { type Game, fetchStudioNotices } from '@trine/sdk';
import type { ReactNode } from 'react';
import { Countdown, useQuote } from '../../chain';
import { Notice } from '../../kit';

const READ_EVERY_MS = 20_000;
const CHANGES_IN_VIEW = 3;

function Changes({ of }: { of: readonly string[] }): ReactNode {
  return (
    <ul className="changes">
      {of.map((change, index) => (
        <li key={index}>{change}</li>
      ))}
    </ul>
  );
}

/** A pause with its reason, and the warning that a delayed settings change is there to give. */
export function StudioNotices({ game }: { game: Game }): ReactNode {
  const { value } = useQuote(['studio', game], (trine) => fetchStudioNotices(trine, game), {
    every: READ_EVERY_MS,
  });
  if (!value) return null;
  const { paused, pauseReason, announced } = value;
  const others = announced?.changes.slice(CHANGES_IN_VIEW) ?? [];
  return (
    <>
      {paused && (
        <section aria-label="Pause">
          <Notice tone="warn">
            The studio has paused new moves. You can still settle, claim, delist and withdraw.
            {pauseReason && (
              <p>
                Its reason: <q>{pauseReason}</q>
              </p>
            )}
          </Notice>
        </section>
      )}
      {announced && (
        <section aria-label="Announced change">
          <Notice tone="quiet">
            The studio has announced new settings. Time until they can apply:{' '}
            <Countdown to={announced.appliesAt} done="none" />. Whatever you have paid for keeps its
            numbers.
            <Changes of={announced.changes.slice(0, CHANGES_IN_VIEW)} />
            {others.length > 0 && (
              <details>
                <summary>{others.length} more</summary>
                <Changes of={others} />
              </details>
            )}
          </Notice>
        </section>
      )}
    </>
  );
}
