import type { Game, GameEvent, PendingDraw, TrineEvent } from '@trine/sdk';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useQuote } from '../chain';
import { Button, Dialog } from '../kit';
import { useWallet } from '../wallet';
import { CheckResult } from './CheckResult';
import { findSettled } from './history';
import { type DrawId, drawId, holderOf, loadWatched, saveWatched } from './watchList';

/** An RPC server may index a transaction a little after its accounts change. */
const GIVE_UP_AFTER_MS = 15_000;

interface DrawResultsProps<G extends Game> {
  game: G;
  /** All of this wallet's unsettled draws in the game. */
  pending: readonly Pick<PendingDraw, 'address' | 'draw'>[];
  /** What to show for a settle event: usually a `Reveal`. */
  children: (event: GameEvent<G>, events: readonly TrineEvent[]) => ReactNode;
}

/**
 * Shows each draw's result once it leaves `pending`, whoever settled it. The draws are remembered
 * in the browser, so a result that arrives during a reload, or overnight, is still revealed.
 */
export function DrawResults<G extends Game>({
  game,
  pending,
  children,
}: DrawResultsProps<G>): ReactNode {
  const key = `draws:${game}:${useWallet()}`;
  const [watched, setWatched] = useState(() => loadWatched(key));
  const open = pending.map(drawId);
  const unwatched = open.filter((id) => !watched.includes(id));
  if (unwatched.length > 0) setWatched([...watched, ...unwatched]);
  useEffect(() => saveWatched(key, watched), [key, watched]);

  const gone = watched.filter((id) => !open.includes(id));
  const forget = (id: DrawId): void => setWatched((ids) => ids.filter((other) => other !== id));
  const {
    value: results = [],
    loading,
    problem,
  } = useQuote(
    ['draw-results', gone],
    gone.length > 0 &&
      ((trine) =>
        Promise.all(
          gone.map(async (id) => ({
            id,
            settled: await findSettled(trine, {
              address: holderOf(id),
              matches: (_, { holder, dueAt }) => `${holder}@${dueAt}` === id,
            }),
          })),
        )),
    { keepPrevious: true },
  );

  // A draw that expired, was brought forward, or is from an earlier local chain, never gets a result.
  const lost = loading || problem ? undefined : results.find(({ settled }) => !settled)?.id;
  const giveUp = useEffectEvent(forget);
  useEffect(() => {
    if (!lost) return;
    const timer = setTimeout(() => giveUp(lost), GIVE_UP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [lost]);

  const next = results.find(({ id, settled }) => settled && gone.includes(id));
  if (!next?.settled) return null;
  const { event, events, signature } = next.settled;
  return (
    <Dialog key={next.id} title="The result is in" onClose={() => forget(next.id)}>
      {children(event as GameEvent<G>, events)}
      <Button look="primary" onClick={() => forget(next.id)}>
        Continue
      </Button>
      <CheckResult signature={signature} />
    </Dialog>
  );
}
