import { collection } from '@trine/art';
import type { Deployment, Game } from '@trine/sdk';
import { type ComponentType, type ReactNode, useEffect, useRef } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { useTrine } from '../../chain';
import { Boundary } from '../../kit';
import { useGameNames, useTitle } from '../../studio';
import { Balances, NeedsWallet, useVisitor } from '../../wallet';
import { StudioNotices } from './StudioNotices';

export interface Tab {
  /** The screen is at `/GAME/PATH`. The first tab is the game's front page. */
  path: string;
  label: string;
  screen: ComponentType;
  /** A visitor with no wallet may see it. */
  public?: boolean;
  /** Whether this deployment has the tab. */
  when?: (deployment: Deployment) => boolean;
}

interface GameFrameProps {
  game: Game;
  tabs: readonly [Tab, ...Tab[]];
  /** The symbols whose balances stay in view. */
  tokens: readonly string[];
  /** The game's first steps, for a connected wallet. */
  guide: ReactNode;
  /** Rendered on every tab while a wallet is connected: the game's `DrawResults`. */
  children?: ReactNode;
}

export function GameFrame({ game, tabs, tokens, guide, children }: GameFrameProps): ReactNode {
  const wallet = useVisitor();
  const [location] = useLocation();
  const { deployment } = useTrine();
  const shown = tabs.filter(({ when }) => when?.(deployment) ?? true);
  const tab = shown.find(({ path }) => path === location.split('/')[2]);
  const name = useGameNames()[game];
  useTitle(tab && [tab.label, name]);
  const strip = useRef<HTMLElement>(null);
  // On a phone the tabs are one row that scrolls.
  useEffect(() => {
    strip.current
      ?.querySelector('[aria-current]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [tab]);
  if (!tab) return <Redirect replace to={`/${game}/${tabs[0].path}`} />;

  return (
    <div className="stack">
      <div className="game-bar">
        <nav ref={strip} className="tabs" aria-label={name}>
          {shown.map(({ path, label }) => (
            <Link
              key={path}
              href={`/${game}/${path}`}
              aria-current={path === tab.path ? 'page' : undefined}
            >
              {label}
            </Link>
          ))}
        </nav>
        {wallet && <Balances wallet={wallet} symbols={tokens} />}
      </div>
      <StudioNotices game={game} />
      {wallet && (
        <Boundary key={`guide ${wallet}`} loading={null}>
          {guide}
        </Boundary>
      )}
      <Boundary key={`${tab.path} ${wallet}`}>
        {tab.public ? (
          <tab.screen />
        ) : (
          <NeedsWallet art={collection(game)}>
            <tab.screen />
          </NeedsWallet>
        )}
      </Boundary>
      {wallet && (
        <Boundary key={wallet} loading={null}>
          {children}
        </Boundary>
      )}
    </div>
  );
}
