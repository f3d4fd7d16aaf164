import type { Address } from '@solana/kit';
import { type Game, nftPagePath, refreshNft } from '@trine/sdk';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Hint } from '../kit';
import { ActionButton } from './ActionButton';

/** The foot of an NFT's details: its mint, and a way to point wallets at the game's current server. */
export function NftFooter({ game, mint }: { game: Game; mint: Address }): ReactNode {
  return (
    <details className="muted small">
      <summary>NFT details</summary>
      <p>
        Mint <code>{mint}</code>
      </p>
      <p>
        <Link href={nftPagePath(game, mint)}>Its page and history</Link>
      </p>
      <ActionButton
        compact
        keepOpen
        look="plain"
        label="Refresh its picture link"
        details={
          <Hint>
            Only needed if your wallet shows this NFT with an old name or picture, or not at all.
          </Hint>
        }
        action={(trine, signer) => refreshNft(trine, { game, signer, mint })}
      />
    </details>
  );
}
