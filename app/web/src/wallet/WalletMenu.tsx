import { type ReactNode, useState } from 'react';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { shortAddress } from '../kit/format';
import { TaskButton } from '../kit/TaskButton';
import { toast } from '../kit/toasts';
import { Balances } from './Balances';
import { useWalletState } from './context';
import { FaucetButton } from './FaucetButton';
import { RoundRent } from './RoundRent';

export function WalletMenu(): ReactNode {
  const { signer, name = '', choose, disconnect } = useWalletState();
  const [open, setOpen] = useState(false);
  if (!signer) {
    return (
      <Button compact look="primary" onClick={choose}>
        Connect wallet
      </Button>
    );
  }
  const { address } = signer;
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(address);
    toast('Address copied.');
  };
  const leave = (): void => {
    setOpen(false);
    disconnect();
  };
  return (
    <>
      <Button compact aria-label={`Wallet ${shortAddress(address)}`} onClick={() => setOpen(true)}>
        {shortAddress(address)}
      </Button>
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <code>{address}</code>
          <Balances wallet={address} />
          <FaucetButton />
          <RoundRent />
          <TaskButton task={copy}>Copy address</TaskButton>
          <Button onClick={leave}>Disconnect</Button>
        </Dialog>
      )}
    </>
  );
}
