import { Fragment, type ReactNode } from 'react';
import { useSite } from '../chain';
import { Busy, Button, Empty, TaskButton } from '../kit';
import { useWalletState } from './context';
import { PRACTICE_WALLET } from './practice';

/** Shows its children once a wallet is connected, and starts them afresh when it changes. */
export function NeedsWallet({ art, children }: { art?: string; children: ReactNode }): ReactNode {
  const { signer, resuming, connect, choose } = useWalletState();
  const local = useSite().trine.deployment.cluster === 'local';
  if (signer) return <Fragment key={signer.address}>{children}</Fragment>;
  if (resuming) return <Busy>Reconnecting your wallet…</Busy>;
  const ways = (
    <>
      {local && (
        <TaskButton look="primary" task={() => connect(PRACTICE_WALLET)}>
          Play with a practice wallet
        </TaskButton>
      )}
      <Button look={local ? 'plain' : 'primary'} onClick={choose}>
        Choose a wallet
      </Button>
    </>
  );
  return (
    <Empty title="Connect a wallet to play" art={art} action={ways}>
      What you win stays in your wallet. You see the whole cost of each move before you sign it.
    </Empty>
  );
}
