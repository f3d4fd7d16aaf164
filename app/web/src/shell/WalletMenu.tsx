import { type ReactNode, useState } from 'react';
import { Boundary, Button, Dialog, later, shortAddress } from '../kit';
import { useWalletState } from '../wallet';

const WalletDetails = later(() => import('./WalletDetails'), 'WalletDetails');

export function WalletMenu(): ReactNode {
  const { signer, pass, wallet, walletName = '', choose, disconnect } = useWalletState();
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
      <Button
        compact
        aria-label={`${pass ? 'Pass' : 'Wallet'} ${shortAddress(address)}`}
        onClick={() => setOpen(true)}
      >
        {shortAddress(address)}
      </Button>
      {open && (
        <Dialog title={pass ? 'Your pass' : walletName} onClose={() => setOpen(false)}>
          <code>{address}</code>
          <Boundary>
            <WalletDetails address={address} />
          </Boundary>
          {wallet && (
            <Button onClick={leave}>{pass ? `Disconnect ${walletName}` : 'Disconnect'}</Button>
          )}
        </Dialog>
      )}
    </>
  );
}
