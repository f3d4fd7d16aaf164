import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTrine } from '../chain';
import { useWalletState } from '../wallet';
import { followAloud, inFlight } from './inFlight';
import { ActContext, type Opening } from './request';

/** Holds the signing dialog above every screen, so that it outlives the button that opened it. */
export function ActionProvider({ children }: { children: ReactNode }): ReactNode {
  const trine = useTrine();
  const { signer, choose } = useWalletState();
  const [open, setOpen] = useState<Opening & { id: number; wallet: string }>();
  const count = useRef(0);

  useEffect(() => {
    for (const sent of inFlight()) followAloud(trine, sent);
  }, [trine]);

  const act = (opening: Opening): void =>
    signer ? setOpen({ ...opening, id: count.current++, wallet: signer.address }) : choose();
  // A request holds one wallet's assets, so it ends when the wallet changes.
  if (open && open.wallet !== signer?.address) setOpen(undefined);

  return (
    <ActContext value={act}>
      {children}
      {open && signer && (
        <open.Dialog
          key={open.id}
          request={open.request}
          onClose={() => setOpen((current) => (current?.id === open.id ? undefined : current))}
        />
      )}
    </ActContext>
  );
}
