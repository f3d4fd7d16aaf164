import { formatSol, solBalance } from '@trine/sdk';
import { type SessionTerms, passAddress } from '@trine/sdk/pass';
import type { ReactNode } from 'react';
import { useChain, useSite } from '../chain';
import { Amount, Button, Facts, Hint, SOL, TaskButton, useAmountInput } from '../kit';
import { useWalletState } from '../wallet';
import { browserKey } from './browserKey';
import { Copyable } from './Copyable';
import { type Founder, OPENING_LAMPORTS, openPass } from './door';

/** The rent of a few NFTs. */
const USUAL_LAMPORTS = 100_000_000n;
const READ_EVERY_MS = 3_000;

interface FirstFundingProps {
  founder: Founder;
  terms: SessionTerms | undefined;
  onOpened: () => void;
}

/** Opens a pass that nobody else pays for. */
export function FirstFunding({ founder, terms, onOpened }: FirstFundingProps): ReactNode {
  const site = useSite();
  const { wallet, choose } = useWalletState();
  const [lamports, field] = useAmountInput('SOL to put in the pass', SOL, {
    initial: USUAL_LAMPORTS,
    min: OPENING_LAMPORTS,
  });
  const { key, held } = useChain(
    ['pass/first-funding', founder.credential ?? wallet?.address],
    async (trine) => {
      const { address } = await browserKey(await passAddress(trine, founder.key, founder.serial));
      return { key: address, held: await solBalance(trine, address) };
    },
    { every: READ_EVERY_MS, outside: true },
  );
  const open = (funding?: Parameters<typeof openPass>[3]) => async (): Promise<void> => {
    if (!terms) return;
    await openPass(site, founder, terms, funding, wallet);
    onOpened();
  };

  if (wallet && held < OPENING_LAMPORTS) {
    return (
      <>
        {field}
        <Hint>
          It pays the network's fees, and the rent of what you win. You can take it out again.
        </Hint>
        <TaskButton
          look="primary"
          disabled={!terms || lamports === undefined}
          task={open({ wallet, lamports: lamports ?? 0n })}
        >
          Open my pass
        </TaskButton>
      </>
    );
  }
  return (
    <>
      <p>
        A pass needs SOL, for the network's fees and the rent of what you win. Send at least{' '}
        {formatSol(OPENING_LAMPORTS)}, and no other token, to this browser's key:
      </p>
      <Copyable name="This browser's key" address={key} />
      <Facts of={{ Received: <Amount value={held} token={SOL} /> }} />
      <TaskButton
        look="primary"
        disabled={!terms || (held < OPENING_LAMPORTS && 'The SOL has not arrived yet.')}
        task={open()}
      >
        Open my pass
      </TaskButton>
      {!wallet && <Button onClick={choose}>Pay from a wallet</Button>}
    </>
  );
}
