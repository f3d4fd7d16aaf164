import type { ReactNode } from 'react';
import { Boundary, Dialog, later } from '../kit';
import { useWalletState } from '../wallet';

const PlayNow = later(() => import('../keyring'), 'PlayNow');
const PassNotices = later(() => import('../pass'), 'PassNotices');

/** The pass's dialog and notices. Their code is downloaded only for someone who uses a pass. */
export function PassHost(): ReactNode {
  const { pass, entering } = useWalletState();
  return (
    <>
      {pass && (
        <Boundary key={pass.address} loading={null}>
          <PassNotices pass={pass} />
        </Boundary>
      )}
      {entering && (
        <Dialog title="Play now" onClose={entering.cancel}>
          <PlayNow onDone={entering.finish} />
        </Dialog>
      )}
    </>
  );
}
