import { type ReactNode, useEffect, useRef, useState } from 'react';
import { refresh, useTrine } from '../chain';
import { reasonFor, toast } from '../kit';
import { useWalletState } from '../wallet';
import { ActionDialog } from './ActionDialog';
import { followUp, inFlight, isUnconfirmed, noteVerdict } from './inFlight';
import { ActContext, type ActionRequest } from './request';

/** Holds the signing dialog above every screen, so that it outlives the button that opened it. */
export function ActionProvider({ children }: { children: ReactNode }): ReactNode {
  const trine = useTrine();
  const { signer, choose } = useWalletState();
  const [open, setOpen] = useState<{ id: number; request: ActionRequest; wallet: string }>();
  const count = useRef(0);

  useEffect(() => {
    for (const sent of inFlight()) {
      followUp(trine, sent).then(
        () => {
          noteVerdict(sent);
          toast(`Confirmed: ${sent.title}`);
          return refresh();
        },
        (error: unknown) => {
          if (!isUnconfirmed(error)) noteVerdict(sent);
          toast(`${sent.title}: ${reasonFor(error)}`, 'bad');
        },
      );
    }
  }, [trine]);

  const act = (request: ActionRequest): void =>
    signer ? setOpen({ id: count.current++, request, wallet: signer.address }) : choose();
  // A request holds one wallet's assets, so it ends when the wallet changes.
  if (open && open.wallet !== signer?.address) setOpen(undefined);

  return (
    <ActContext value={act}>
      {children}
      {open && signer && (
        <ActionDialog
          key={open.id}
          request={open.request}
          signer={signer}
          onClose={() => setOpen((current) => (current?.id === open.id ? undefined : current))}
        />
      )}
    </ActContext>
  );
}
