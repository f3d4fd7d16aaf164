import type { Address } from '@solana/kit';
import { formatSol, solBalance } from '@trine/sdk';
import type { ReactNode } from 'react';
import { type ReadOptions, useChain } from '../chain';
import { Hint } from '../kit';
import { browserKey } from './browserKey';
import { Copyable } from './Copyable';
import { FEE_FLOAT_LAMPORTS } from './signer';

export function useBrowserKey(
  pass: Address,
  options?: ReadOptions,
): { address: Address; lamports: bigint } {
  return useChain(
    ['pass/browser-key', pass],
    async (trine) => {
      const { address } = await browserKey(pass);
      return { address, lamports: await solBalance(trine, address) };
    },
    options,
  );
}

/** Where to send SOL so that a pass can pay its own fees. */
export function FeeFunding({ pass }: { pass: Address }): ReactNode {
  const { address, lamports } = useBrowserKey(pass);
  return (
    <>
      <Hint>
        This browser's key pays the network's fees, and has {formatSol(lamports)}. Keep about{' '}
        {formatSol(FEE_FLOAT_LAMPORTS)} in it, and no other token. While it has none, a connected
        wallet pays.
      </Hint>
      <Copyable name="This browser's key" address={address} />
    </>
  );
}
