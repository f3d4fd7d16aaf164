import type { ReactNode } from 'react';
import { useSite } from '../chain';
import { signOut } from '../keyring';
import { Button, Columns, DialogButton, Empty, Notice, Screen, Stack, TaskButton } from '../kit';
import { type SavedPass, useWalletState } from '../wallet';
import { Assets } from './Assets';
import { Funding } from './Funding';
import { Owners } from './Owners';
import { Sessions } from './Sessions';
import { needsSecondOwner, usePassState } from './state';

function OpenPass({ saved }: { saved: SavedPass }): ReactNode {
  const site = useSite();
  const pass = usePassState();
  if (!pass) return null;
  const leave = (
    <DialogButton compact label="Sign out">
      <p>
        This ends this browser's session. Everything stays in the pass, and any owner can sign in
        again.
      </p>
      {needsSecondOwner(pass) && <Notice tone="warn">Only your passkey can open it again.</Notice>}
      <TaskButton look="danger" task={() => signOut(site, saved)}>
        Sign out of this browser
      </TaskButton>
    </DialogButton>
  );
  return (
    <Screen
      title="Your pass"
      lead="What it holds, who owns it, and who may play with it."
      actions={leave}
    >
      <Columns>
        <Stack>
          <Assets pass={pass.address} />
          <Funding pass={pass.address} />
        </Stack>
        <Stack>
          <Owners saved={saved} pass={pass} />
          <Sessions pass={pass} />
        </Stack>
      </Columns>
    </Screen>
  );
}

export function PassScreen(): ReactNode {
  const { pass, playNow } = useWalletState();
  if (pass) return <OpenPass key={pass.address} saved={pass} />;
  return (
    <Screen title="Your pass">
      <Empty
        title="Play with no wallet and no pop-ups"
        action={
          <Button look="primary" onClick={() => playNow()}>
            Play now
          </Button>
        }
      >
        A pass is an account on Solana that plays for you. A passkey or a wallet owns it.
      </Empty>
    </Screen>
  );
}
