import { closeRound, findPostedRounds, type PendingDraw, prepare } from '@trine/sdk';

import type { Chore, Job } from '../games/service';
import type { KeeperContext } from './context';
import { roundKey } from './draw-tasks';

const ROUNDS_PER_TRANSACTION = 16;
/** While another draw is due within this, rounds are closed only a full transaction at a time. */
const SOON_SECS = 30n;

/** Closes the rounds that this keeper paid for and that no draw waits on. */
export function reclaimRent(
  { game, signer }: KeeperContext,
  draws: () => readonly PendingDraw[],
): Chore {
  return {
    name: 'close rounds',
    everySecs: 300,
    async find(trine, now) {
      const posted = await findPostedRounds(trine, game, signer.address);
      const needed = new Set(draws().map(roundKey));
      const spent = posted.filter(({ data }) => !needed.has(`${data.provider}/${data.round}`));
      const jobs: Job[] = [];
      const isBusy = draws().some(
        ({ draw }) => now < draw.readyAt && draw.readyAt <= now + SOON_SECS,
      );
      while (spent.length >= (isBusy ? ROUNDS_PER_TRANSACTION : 1)) {
        const batch = spent.splice(0, ROUNDS_PER_TRANSACTION).map(({ data }) => data);
        jobs.push({
          id: batch.map(({ round }) => round).join(' '),
          queue: 'close rounds',
          async action() {
            const closings = await Promise.all(
              batch.map(({ provider, round }) =>
                closeRound(trine, { game, signer, provider, round }),
              ),
            );
            const instructions = closings.flatMap((closing) => closing.instructions);
            return prepare(trine, { label: 'Close spent rounds', payer: signer, instructions });
          },
        });
      }
      return jobs;
    },
  };
}
