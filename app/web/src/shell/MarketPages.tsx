import { deployedGames } from '@trine/sdk';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useTrine } from '../chain';
import { WARES as MODRAGON } from '../games/modragon/trade/wares';
import { WARES as STARGRID } from '../games/stargrid/trade/wares';
import { WARES as ZODIAC } from '../games/zodiac/trade/wares';
import { ItemPage, Market } from '../market';
import { NotFound } from './NotFound';

const WARES = [...ZODIAC, ...MODRAGON, ...STARGRID];

export function WholeMarket(): ReactNode {
  return <Market wares={WARES} base="/market" />;
}

/** At `/item/GAME/MINT`. */
export function NftPage(): ReactNode {
  const [, , name, id = ''] = useLocation()[0].split('/');
  const game = deployedGames(useTrine().deployment).find((it) => it === name);
  return game ? <ItemPage game={game} id={id} wares={WARES} /> : <NotFound />;
}
