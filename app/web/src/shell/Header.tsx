import { deployedGames } from '@trine/sdk';
import { type ReactNode, Suspense } from 'react';
import { Link } from 'wouter';
import { useSite } from '../chain';
import { Bell } from '../records';
import { useGameNames, useSiteName } from '../studio';
import { useVisitor } from '../wallet';
import type { Page } from './pages';
import { SkipTime } from './SkipTime';
import { WalletMenu } from './WalletMenu';

export function Header({ section, pages }: { section: string; pages: readonly Page[] }): ReactNode {
  const [{ trine, features }, wallet] = [useSite(), useVisitor()];
  const { deployment } = trine;
  const names = useGameNames();
  const links = [
    ...deployedGames(deployment).map((game) => ({ path: game, title: names[game] })),
    ...pages.filter(({ link }) => link === 'header'),
  ];
  return (
    <header className="top-bar">
      <Link href="/" className="brand">
        <img src={deployment.site?.logo ?? '/icon.svg'} alt="" width={32} height={32} />
        <span>{useSiteName()}</span>
      </Link>
      <nav className="game-links" aria-label="Games">
        {links.map(({ path, title }) => (
          <Link key={path} href={`/${path}`} aria-current={path === section ? 'true' : undefined}>
            {title}
          </Link>
        ))}
      </nav>
      <div className="row">
        <SkipTime />
        <Suspense>{features.index && wallet && <Bell wallet={wallet} />}</Suspense>
        <WalletMenu />
      </div>
    </header>
  );
}
