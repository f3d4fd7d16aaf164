import { seatingOf } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { Guide } from '../../kit';
import { useCards, useEggs } from './data';

export function FirstSteps(): ReactNode {
  const [eggs, cards] = [useEggs(), useCards()];
  const steps = [
    {
      text: 'Get an egg, from the airdrop or an auction. Prices are in MST, the token that cards mine.',
      to: '/zodiac/eggs',
      done: eggs.length > 0,
    },
    {
      text: 'Put the egg in an incubator. The card that comes out is an NFT in your wallet.',
      to: '/zodiac/eggs',
      done: cards.length > 0,
    },
    {
      text: 'Your card is mining already. Seat it in the arena, where fights can raise or lower its attack.',
      to: '/zodiac/arena',
      done: cards.some(({ data }) => seatingOf(data) ?? data.state.coolsUntil > 0n),
    },
  ];
  return <Guide name="zodiac" steps={steps} />;
}
