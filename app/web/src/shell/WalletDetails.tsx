import type { Address } from '@solana/kit';
import { type ReactNode, use } from 'react';
import { useLocation } from 'wouter';
import { Boundary, Button, CloseDialogContext, TaskButton, toast } from '../kit';
import { Balances, FaucetButton, useHasPass, useWalletState } from '../wallet';
import { RoundRent } from './RoundRent';

function PassEntry(): ReactNode {
  const { pass, playNow } = useWalletState();
  const close = use(CloseDialogContext);
  const [, navigate] = useLocation();
  if (!useHasPass()) return null;
  const go = (): void => {
    close?.();
    if (pass) navigate('/pass');
    else playNow();
  };
  return (
    <Button look={pass ? 'primary' : 'plain'} onClick={go}>
      {pass ? 'Assets, owners and sessions' : 'Play without pop-ups'}
    </Button>
  );
}

/** What the wallet menu shows. It is downloaded when the menu opens. */
export function WalletDetails({ address }: { address: Address }): ReactNode {
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(address);
    toast('Address copied.');
  };
  return (
    <>
      <Balances wallet={address} />
      <PassEntry />
      <FaucetButton />
      <Boundary loading={null}>
        <RoundRent />
      </Boundary>
      <TaskButton task={copy}>Copy address</TaskButton>
    </>
  );
}
