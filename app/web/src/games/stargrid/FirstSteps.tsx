import { isSome } from '@solana/kit';
import type { ReactNode } from 'react';
import { Guide } from '../../kit';
import { useCounters, usePlayer } from './data';

export function FirstSteps(): ReactNode {
  const [player, counters] = [usePlayer(), useCounters()];
  const steps = [
    { text: 'Create a Driver, your pilot.', to: '/stargrid/map', done: player !== undefined },
    {
      text: 'Get a ship. Its element decides what you burn and what you make.',
      to: '/stargrid/map',
      done: counters.length > 0,
    },
    {
      text: 'Select an empty cell and land. You prepay some game days there, and each one pays you tokens.',
      to: '/stargrid/map',
      done:
        player !== undefined && (isSome(player.state.session) || player.state.planetsFounded > 0),
    },
  ];
  return <Guide name="stargrid" steps={steps} />;
}
