import type { ReactNode } from 'react';
import { useSite } from '../chain';
import { Button, Dialog, Hint, Notice, TaskButton } from '../kit';
import { useHasPass, useWalletState } from './context';
import { PRACTICE_WALLET } from './practice';
import type { SolanaWallet } from './standard';

export function ConnectDialog({
  wallets,
  onClose,
}: {
  wallets: SolanaWallet[];
  onClose: () => void;
}): ReactNode {
  const { connect, pass, entering, playNow } = useWalletState();
  const offerPass = useHasPass() && !pass && !entering;
  const local = useSite().trine.deployment.cluster === 'local';
  return (
    <Dialog title="Connect a wallet" onClose={onClose}>
      {wallets.map((wallet) => (
        <TaskButton key={wallet.name} task={() => connect(wallet)}>
          <img src={wallet.icon} alt="" width={26} height={26} />
          {wallet.name}
        </TaskButton>
      ))}
      {wallets.length === 0 && (
        <Notice tone="quiet">
          This browser has no Solana wallet. Install one that supports Wallet Standard, or open this
          page in your wallet's own browser.
        </Notice>
      )}
      {offerPass && (
        <Button
          onClick={() => {
            onClose();
            playNow();
          }}
        >
          Play now, with no wallet
        </Button>
      )}
      {local && (
        <>
          <TaskButton look="primary" task={() => connect(PRACTICE_WALLET)}>
            Use a practice wallet
          </TaskButton>
          <Hint>
            A throwaway key, kept in this browser and filled with test tokens. Never send it
            anything of value.
          </Hint>
        </>
      )}
    </Dialog>
  );
}
