import { Fragment, type ReactNode } from 'react';
import { useSite } from '../chain';
import { Busy, Button, Empty, TaskButton } from '../kit';
import { useHasPass, useWalletState } from './context';
import { PRACTICE_WALLET } from './practice';

/** Shows its children once a wallet is connected, and starts them afresh when it changes. */
export function NeedsWallet({ art, children }: { art?: string; children: ReactNode }): ReactNode {
  const { signer, resuming, connect, choose, playNow } = useWalletState();
  const hasPass = useHasPass();
  const local = useSite().trine.deployment.cluster === 'local';
  if (signer) return <Fragment key={signer.address}>{children}</Fragment>;
  if (resuming) return <Busy>Reconnecting your wallet…</Busy>;
  const ways = (
    <>
      {hasPass && (
        <Button look="primary" onClick={() => playNow()}>
          Play now
        </Button>
      )}
      {local && (
        <TaskButton look={hasPass ? 'plain' : 'primary'} task={() => connect(PRACTICE_WALLET)}>
          Play with a practice wallet
        </TaskButton>
      )}
      <Button look={local || hasPass ? 'plain' : 'primary'} onClick={choose}>
        Choose a wallet
      </Button>
    </>
  );
  return (
    <Empty title="Connect a wallet to play" art={art} action={ways}>
      {hasPass
        ? 'Or choose “Play now” for a pass, which needs no wallet and plays without pop-ups.'
        : 'What you win stays in your wallet. You see the whole cost of each move before you sign it.'}
    </Empty>
  );
}
