import { deployedGames } from '@trine/sdk';
import { type ReactNode, useLayoutEffect } from 'react';
import { useLocation } from 'wouter';
import { PendingActions } from '../actions';
import { LagNotice, useClockSync, useSite } from '../chain';
import { Boundary, Notice } from '../kit';
import { useTitle } from '../studio';
import { Footer } from './Footer';
import { GAME_SCREENS } from './games';
import { Header } from './Header';
import { NotFound } from './NotFound';
import { PAGES } from './pages';
import { PassHost } from './PassHost';

export function Shell(): ReactNode {
  const site = useSite();
  const { connected } = useClockSync();
  const [location] = useLocation();
  const [, section = '', within] = location.split('/');
  const pages = PAGES.filter(({ when }) => when?.(site) ?? true);
  const page = pages.find(({ path }) => path === section);
  const games = deployedGames(site.trine.deployment);
  const game = games.find((name) => name === section);
  const theme = games.find((name) => name === (section === 'item' ? within : section)) ?? 'trine';
  const Screen = game ? GAME_SCREENS[game] : (page?.screen ?? NotFound);
  useTitle(page?.title === undefined ? undefined : [page.title]);

  // On the root element, so that dialogs, which sit outside the page, take the theme too.
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    scrollTo(0, 0);
  }, [theme, section]);

  return (
    <div className="page">
      <a className="skip-link" href="#main">
        Skip to the game
      </a>
      <Header section={section} pages={pages} />
      {!connected && (
        <div className="offline">
          <Notice tone="bad">
            The connection to the chain is lost, so what you see may be out of date. Reconnecting…
          </Notice>
        </div>
      )}
      {connected && <LagNotice />}
      <PendingActions />
      <PassHost />
      <main id="main" tabIndex={-1}>
        <Boundary key={section}>
          <Screen />
        </Boundary>
      </main>
      <Footer pages={pages} />
    </div>
  );
}
