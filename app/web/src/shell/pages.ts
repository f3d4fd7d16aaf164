import { tradedKinds } from '@trine/sdk/market';
import type { ComponentType } from 'react';
import type { Site } from '../chain';
import { later } from '../kit';
import { Dashboard, Inbox } from '../records';
import { Home } from './Home';

export interface Page {
  /** The page is at `/PATH` and everything below it. */
  path: string;
  /** For the window and the link. A page without one sets the window's title itself. */
  title?: string;
  link?: 'header' | 'footer';
  /** Whether this deployment has the page. */
  when?: (site: Site) => boolean;
  screen: ComponentType;
}

const hasIndex = ({ features }: Site): boolean => features.index === true;

/** Every page besides the games. Only the first is part of the script that every visitor downloads. */
// prettier-ignore
export const PAGES: readonly Page[] = [
  { path: '', screen: Home },
  { path: 'market', title: 'Market', link: 'header', when: ({ trine }) => tradedKinds(trine.deployment).length > 0, screen: later(() => import('./MarketPages'), 'WholeMarket') },
  { path: 'item', screen: later(() => import('./MarketPages'), 'NftPage') },
  { path: 'today', title: 'Today', link: 'header', screen: later(() => import('./Today'), 'Today') },
  { path: 'check', title: 'Check a result', link: 'footer', screen: later(() => import('./Fairness'), 'Fairness') },
  { path: 'pass', title: 'Your pass', link: 'footer', when: ({ trine }) => 'pass' in trine.deployment.addresses, screen: later(() => import('../pass'), 'PassScreen') },
  { path: 'exit', title: 'Take everything out', link: 'footer', screen: later(() => import('./Exit'), 'Exit') },
  { path: 'inbox', title: 'Inbox', when: hasIndex, screen: Inbox },
  { path: 'dashboard', title: 'Dashboard', link: 'footer', when: hasIndex, screen: Dashboard },
];
