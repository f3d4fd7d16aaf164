import type { ReactNode } from 'react';
import { Guide } from '../../kit';
import { useCreatures, useDragons } from './data';

export function FirstSteps(): ReactNode {
  const [creatures, dragons] = [useCreatures(), useDragons()];
  const steps = [
    {
      text: 'Buy an egg. A rarer one has more elements and more potential, and takes longer to hatch.',
      to: '/modragon/sale',
      done: creatures.length > 0,
    },
    {
      text: 'When it has hatched, station the dragon. It then mines the stones of its main element.',
      to: '/modragon/dragons',
      done: dragons.some(({ stationed }) => stationed),
    },
    {
      text: 'Claim what it mines in Habitats, then open the dragon and spend the stones on a level.',
      to: '/modragon/habitats',
      done: dragons.some(({ dragon }) => dragon.level > 1 || dragon.star > 1),
    },
  ];
  return <Guide name="modragon" steps={steps} />;
}
