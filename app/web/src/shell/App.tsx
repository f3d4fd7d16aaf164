import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ActionProvider } from '../actions/ActionProvider';
import { readClock } from '../chain/clock';
import { type Site, loadSite } from '../chain/server';
import { SiteContext } from '../chain/site';
import { Busy } from '../kit/display';
import { reasonFor } from '../kit/format';
import { Toasts } from '../kit/toasts';
import { WalletProvider } from '../wallet/WalletProvider';
import { Shell } from './Shell';

async function start(): Promise<Site> {
  const site = await loadSite();
  await readClock(site.trine);
  return site;
}

export function App(): ReactNode {
  const { data: site, failureReason } = useQuery({
    queryKey: ['site'],
    queryFn: start,
    staleTime: 'static',
    retry: true,
  });
  if (!site)
    return (
      <Busy>{failureReason ? `${reasonFor(failureReason)} Retrying…` : 'Loading Trine…'}</Busy>
    );
  return (
    <SiteContext value={site}>
      <WalletProvider>
        <ActionProvider>
          <Shell />
        </ActionProvider>
      </WalletProvider>
      <Toasts />
    </SiteContext>
  );
}
