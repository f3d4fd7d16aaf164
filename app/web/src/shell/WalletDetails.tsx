import type { Address } from '@solana/kit';
import type { ReactNode } from 'react';
import { Boundary, TaskButton, toast } from '../kit';
import { Balances, FaucetButton } from '../wallet';
import { RoundRent } from './RoundRent';

/** What the wallet menu shows. It is downloaded when the menu opens. */
export function WalletDetails({ address }: { address: Address }): ReactNode {
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(address);
    toast('Address copied.');
  };
  return (
    <>
      <Balances wallet={address} />
      <FaucetButton />
      <Boundary loading={null}>
        <RoundRent />
      </Boundary>
      <TaskButton task={copy}>Copy address</TaskButton>
    </>
  );
}
