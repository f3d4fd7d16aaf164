import type { ReactNode } from 'react';
import { GameFrame, type Tab } from '../../kit';
import { Cards } from './Cards';
import { Eggs } from './Eggs';
import { Results } from './Results';
import { Shop } from './Shop';

const TABS: [Tab, ...Tab[]] = [
  { path: 'eggs', label: 'Eggs', screen: Eggs },
  { path: 'cards', label: 'Cards', screen: Cards },
  { path: 'shop', label: 'Shop', screen: Shop },
];

export default function Zodiac(): ReactNode {
  return (
    <GameFrame game="zodiac" tabs={TABS} tokens={['MST', 'USDT']}>
      <Results />
    </GameFrame>
  );
}
