import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ActionProvider } from '../actions';
import { type Site, SiteContext, loadSite, startClock } from '../chain';
import { Busy, Toasts, reasonFor } from '../kit';
import { WalletProvider } from '../wallet';
import { Shell } from './Shell';

async function start(): Promise<Site> {
  const site = await loadSite();
  await startClock(site);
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
    return <Busy>{failureReason ? `${reasonFor(failureReason)} Retrying…` : 'Loading…'}</Busy>;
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
