import type { ReactNode } from 'react';
import { GameFrame, type Tab } from '../frame';
import { Arena } from './arena/Arena';
import { Auctions } from './Auctions';
import { Cards } from './cards/Cards';
import { Eggs } from './Eggs';
import { FirstSteps } from './FirstSteps';
import { Leaderboard } from './Leaderboard';
import { MarketTab } from './trade/MarketTab';
import { Mining } from './Mining';
import { Recycling } from './Recycling';
import { Results } from './Results';
import { Shop } from './Shop';
import './arena/arena.css';
import './zodiac.css';

const TABS: [Tab, ...Tab[]] = [
  { path: 'eggs', label: 'Eggs', screen: Eggs },
  { path: 'cards', label: 'Cards', screen: Cards },
  { path: 'arena', label: 'Arena', screen: Arena, public: true },
  { path: 'auctions', label: 'Auctions', screen: Auctions, public: true },
  { path: 'market', label: 'Market', screen: MarketTab, public: true },
  { path: 'shop', label: 'Shop', screen: Shop },
  { path: 'mining', label: 'Mining', screen: Mining },
  { path: 'recycling', label: 'Recycling', screen: Recycling },
  { path: 'leaders', label: 'Leaders', screen: Leaderboard, public: true },
];

export default function Zodiac(): ReactNode {
  return (
    <GameFrame game="zodiac" tabs={TABS} guide={<FirstSteps />} tokens={['MST', 'USDT']}>
      <Results />
    </GameFrame>
  );
}
