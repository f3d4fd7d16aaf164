import { type ReactNode, useState } from 'react';
import { Boundary, Button, Dialog, TaskButton, later, shortAddress, toast } from '../kit';
import { Balances, FaucetButton, useWalletState } from '../wallet';

const RoundRent = later(() => import('./RoundRent'), 'RoundRent');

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
          <Boundary loading={null}>
            <RoundRent />
          </Boundary>
          <TaskButton task={copy}>Copy address</TaskButton>
          <Button onClick={leave}>Disconnect</Button>
        </Dialog>
      )}
    </>
  );
}
