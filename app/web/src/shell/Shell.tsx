import { type Cluster, GAME_TITLES, deployedGames } from '@trine/sdk';
import { type ComponentType, type ReactNode, useLayoutEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { PendingActions } from '../actions';
import { useClockSync, useSite } from '../chain';
import { Boundary, Empty, LinkButton, Notice } from '../kit';
import { Exit } from './Exit';
import { Today } from './Today';
import { WalletMenu } from './WalletMenu';
import { Fairness } from './Fairness';
import { GAME_SCREENS } from './games';
import { Home } from './Home';
import { SkipTime } from './SkipTime';

const CLUSTER_NAMES: Record<Cluster, string> = {
  local: 'Local chain',
  devnet: 'Solana devnet',
  testnet: 'Solana testnet',
  mainnet: 'Solana mainnet',
  custom: 'Custom cluster',
};

const PAGES = new Map<string, ComponentType>([
  ['', Home],
  ['today', Today],
  ['exit', Exit],
  ['check', Fairness],
]);

function NotFound(): ReactNode {
  return (
    <Empty
      title="There is no such page"
      action={<LinkButton to="/">Back to the games</LinkButton>}
    />
  );
}

export function Shell(): ReactNode {
  const { trine, beacon } = useSite();
  const { connected } = useClockSync();
  const [location] = useLocation();
  const section = location.split('/')[1] ?? '';
  const games = deployedGames(trine.deployment);
  const game = games.find((name) => name === section);
  const Page = (game && GAME_SCREENS[game]) ?? PAGES.get(section) ?? NotFound;

  // On the root element, so that dialogs, which sit outside the page, take the theme too.
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = game ?? 'trine';
    scrollTo(0, 0);
  }, [game, section]);

  return (
    <div className="page">
      <a className="skip-link" href="#main">
        Skip to the game
      </a>
      <header className="top-bar">
        <Link href="/" className="brand">
          <img src="/icon.svg" alt="" width={32} height={32} />
          Trine
        </Link>
        <nav className="game-links" aria-label="Games">
          {games.map((name) => (
            <Link key={name} href={`/${name}`} aria-current={name === game ? 'true' : undefined}>
              {GAME_TITLES[name]}
            </Link>
          ))}
          <Link href="/today" aria-current={section === 'today' ? 'true' : undefined}>
            Today
          </Link>
        </nav>
        <div className="row">
          <SkipTime />
          <WalletMenu />
        </div>
      </header>
      {!connected && (
        <div className="offline">
          <Notice tone="bad">
            The connection to the chain is lost, so what you see may be out of date. Reconnecting…
          </Notice>
        </div>
      )}
      <PendingActions />
      <main id="main" tabIndex={-1}>
        <Boundary key={section}>
          <Page />
        </Boundary>
      </main>
      <footer className="footer row spread muted small">
        <span>
          {CLUSTER_NAMES[trine.deployment.cluster]} · Randomness: {beacon.name} · The programs are
          unaudited
        </span>
        <div className="row">
          <Link href="/check">Check a result</Link>
          <Link href="/exit">Take everything out</Link>
        </div>
      </footer>
    </div>
  );
}
