import type { Cluster } from '@trine/sdk';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useSite } from '../chain';
import type { Page } from './pages';

const CLUSTER_NAMES: Record<Cluster, string> = {
  local: 'Local chain',
  devnet: 'Solana devnet',
  testnet: 'Solana testnet',
  mainnet: 'Solana mainnet',
  custom: 'Custom cluster',
};

export function Footer({ pages }: { pages: readonly Page[] }): ReactNode {
  const { trine, beacon } = useSite();
  return (
    <footer className="footer row spread muted small">
      <span>
        {CLUSTER_NAMES[trine.deployment.cluster]} · Randomness: {beacon.name} · The programs are
        unaudited
      </span>
      <div className="row">
        {pages
          .filter(({ link }) => link === 'footer')
          .map(({ path, title }) => (
            <Link key={path} href={`/${path}`}>
              {title}
            </Link>
          ))}
        {trine.deployment.site?.links.map(({ label, url }, index) => (
          <a key={index} href={url} target="_blank" rel="noreferrer">
            {label}
          </a>
        ))}
      </div>
    </footer>
  );
}
