import type { ReactNode } from 'react';
import { GameFrame, type Tab } from '../frame';
import { Bridge } from './bridge/Bridge';
import { Exchange } from './Exchange';
import { FirstSteps } from './FirstSteps';
import { Hangar } from './hangar/Hangar';
import { MarketTab } from './trade/MarketTab';
import { Production } from './production/Production';
import { Results } from './Results';
import { Trust } from './Trust';

const TABS: [Tab, ...Tab[]] = [
  { path: 'map', label: 'Map', screen: Bridge },
  { path: 'hangar', label: 'Hangar', screen: Hangar },
  { path: 'production', label: 'Production', screen: Production },
  { path: 'exchange', label: 'Exchange', screen: Exchange },
  { path: 'market', label: 'Market', screen: MarketTab, public: true },
  { path: 'trust', label: 'Trust', screen: Trust },
];

export default function StarGrid(): ReactNode {
  return (
    <GameFrame
      game="stargrid"
      tabs={TABS}
      guide={<FirstSteps />}
      tokens={['USDT', 'WATER', 'EARTH', 'bLIGHT', 'bDARK']}
    >
      <Results />
    </GameFrame>
  );
}
