import type { ComponentType } from 'react';
import type { Site } from '../chain';
import { later } from '../kit';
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

/** Every page besides the games. Only the first is part of the script that every visitor downloads. */
// prettier-ignore
export const PAGES: readonly Page[] = [
  { path: '', screen: Home },
  { path: 'today', title: 'Today', link: 'header', screen: later(() => import('./Today'), 'Today') },
  { path: 'check', title: 'Check a result', link: 'footer', screen: later(() => import('./Fairness'), 'Fairness') },
  { path: 'exit', title: 'Take everything out', link: 'footer', screen: later(() => import('./Exit'), 'Exit') },
];
