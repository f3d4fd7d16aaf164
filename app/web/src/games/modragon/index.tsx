import { hasMarket } from '@trine/sdk/market';
import { CURRENCY_SYMBOL, HABITATS, rules } from '@trine/sdk/modragon';
import type { ReactNode } from 'react';
import { GameFrame, type Tab } from '../frame';
import { Breeding } from './Breeding';
import { Dragons } from './Dragons';
import { FirstSteps } from './FirstSteps';
import { Habitats } from './Habitats';
import { Handbook } from './Handbook';
import { MarketTab } from './trade/MarketTab';
import { Results } from './Results';
import { Sales } from './Sales';
import './modragon.css';

const TABS: [Tab, ...Tab[]] = [
  { path: 'dragons', label: 'Dragons', screen: Dragons },
  { path: 'sale', label: 'Egg sale', screen: Sales, public: true },
  { path: 'habitats', label: 'Habitats', screen: Habitats },
  { path: 'breeding', label: 'Breeding', screen: Breeding },
  { path: 'handbook', label: 'Handbook', screen: Handbook },
  { path: 'market', label: 'Market', screen: MarketTab, public: true, when: hasMarket },
];

export default function Modragon(): ReactNode {
  const tokens = [CURRENCY_SYMBOL, ...HABITATS.map((habitat) => rules.stone(habitat).symbol)];
  return (
    <GameFrame game="modragon" tabs={TABS} guide={<FirstSteps />} tokens={tokens}>
      <Results />
    </GameFrame>
  );
}
