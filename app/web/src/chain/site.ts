import type { Trine } from '@trine/sdk';
import { createContext, use } from 'react';
import type { Site } from './server';

export const SiteContext = createContext<Site | undefined>(undefined);

export function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error('The deployment has not been loaded.');
  return site;
}

export function useTrine(): Trine {
  return useSite().trine;
}
