import { type ReactNode, useState } from 'react';
import { Boundary, Button, Dialog, later, shortAddress } from '../kit';
import { useWalletState } from '../wallet';

const WalletDetails = later(() => import('./WalletDetails'), 'WalletDetails');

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
          <Boundary>
            <WalletDetails address={address} />
          </Boundary>
          <Button onClick={leave}>Disconnect</Button>
        </Dialog>
      )}
    </>
  );
}
