import type { Address } from '@solana/kit';
import { formatSol } from '@trine/sdk';
import type { ReactNode } from 'react';
import { useQuote, useSite } from '../chain';
import { Copyable, FeeFunding, sponsorOf } from '../keyring';
import { Boundary, Hint, Panel } from '../kit';
import { FaucetButton } from '../wallet';

function Sponsored({ pass }: { pass: Address }): ReactNode {
  const site = useSite();
  const { value: allowance, problem } = useQuote(
    ['pass/allowance', pass],
    async () => (await sponsorOf(site))?.allowance(pass),
    { every: false },
  );
  return (
    <Hint>
      {problem ??
        (allowance &&
          `The studio pays your fees, and any rent that the pass lacks. It will pay up to ${formatSol(allowance.leftLamports)} more today.`)}
    </Hint>
  );
}

export function Funding({ pass }: { pass: Address }): ReactNode {
  const { features, trine } = useSite();
  const real = Object.values(trine.deployment.mints).filter(({ test }) => !test);
  const symbols = ['SOL', ...real.map(({ symbol }) => symbol)].join(', ');
  return (
    <Panel title="Fund the pass" actions={<FaucetButton compact />}>
      <p>Send {symbols} or an NFT from any Solana wallet to the pass's address:</p>
      <Copyable name="The pass's address" address={pass} />
      <Hint>
        Some exchanges and wallets refuse an address that a program controls. Then withdraw to your
        own wallet first, and use “Move in”.
      </Hint>
      {features.sponsor ? (
        <>
          <Sponsored pass={pass} />
          <details>
            <summary className="muted small">Pay your own fees</summary>
            <Boundary>
              <FeeFunding pass={pass} />
            </Boundary>
          </details>
        </>
      ) : (
        <FeeFunding pass={pass} />
      )}
    </Panel>
  );
}
