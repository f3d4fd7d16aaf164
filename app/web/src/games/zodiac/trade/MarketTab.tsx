import type { ReactNode } from 'react';
import { Market } from '../../../market';
import { WARES } from './wares';

export function MarketTab(): ReactNode {
  return <Market wares={WARES} base="/zodiac/market" />;
}
