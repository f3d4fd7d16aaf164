import { closeRound, combine, deployedGames, findPostedRounds } from '@trine/sdk';
import type { ReactNode } from 'react';
import { ActionButton } from '../actions';
import { Hint } from '../kit';
import { useMine } from '../wallet';

const ROUNDS_PER_TRANSACTION = 12;

/** A player who settles a draw without the keeper pays the rent of its beacon round. */
export function RoundRent(): ReactNode {
  const [first, ...rest] = useMine('posted-rounds', async (trine, wallet) => {
    const byGame = deployedGames(trine.deployment).map(async (game) =>
      (await findPostedRounds(trine, game, wallet)).map(({ data: { provider, round } }) => ({
        game,
        provider,
        round,
      })),
    );
    return (await Promise.all(byGame)).flat().slice(0, ROUNDS_PER_TRANSACTION);
  });
  if (!first) return null;
  return (
    <ActionButton
      keepOpen
      look="plain"
      label="Take back my round rent"
      details={<Hint>You posted beacon rounds to settle draws. Anyone can post them again.</Hint>}
      action={async (trine, signer) =>
        combine(
          trine,
          await closeRound(trine, { ...first, signer }),
          ...(await Promise.all(rest.map((round) => closeRound(trine, { ...round, signer })))),
        )
      }
    />
  );
}
