import type { Address } from '@solana/kit';
import { type Game, refreshUri } from '@trine/sdk';
import type { ReactNode } from 'react';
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
      <ActionButton
        compact
        keepOpen
        look="plain"
        label="Refresh its picture link"
        details={
          <Hint>
            Only needed if the studio has moved its server and your wallet no longer shows this NFT.
          </Hint>
        }
        action={(trine, signer) => refreshUri(trine, { game, signer, mint })}
      />
    </details>
  );
}
