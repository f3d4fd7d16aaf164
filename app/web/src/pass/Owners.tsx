import type { Address } from '@solana/kit';
import {
  type PassOwner,
  type PassState,
  addOwner,
  fetchPass,
  newRecoveryFile,
  removeOwner,
} from '@trine/sdk/pass';
import { type ReactNode, use, useState } from 'react';
import { ActionButton, useAct } from '../actions';
import { Ago, useTrine } from '../chain';
import {
  RecoveryInput,
  createPasskey,
  holdRecoveryKey,
  ownerKeyOf,
  passkeyProblem,
} from '../keyring';
import {
  Badge,
  Button,
  Checkbox,
  CloseDialogContext,
  DialogButton,
  Hint,
  Notice,
  Panel,
  Row,
  TaskButton,
  shortAddress,
  toast,
} from '../kit';
import { useSiteName } from '../studio';
import { type SavedPass, savePass, useWalletState } from '../wallet';
import { needsSecondOwner } from './state';

const KINDS: Record<PassOwner['kind'], string> = {
  passkey: 'Passkey',
  wallet: 'Wallet',
  recovery: 'Recovery key',
};

const FULL_POWER = 'An owner can take everything in the pass, and remove the other owners.';

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function RecoveryForm({ pass }: { pass: Address }): ReactNode {
  const trine = useTrine();
  const [key, setKey] = useState<{ address: Address; text: string }>();
  const [kept, setKept] = useState(false);
  async function save(): Promise<void> {
    const made = key ?? (await newRecoveryFile(trine.deployment, pass));
    download(`pass-${pass.slice(0, 8)}-recovery.json`, made.text);
    setKey(made);
  }
  return (
    <>
      <p>
        A recovery file opens your pass without your passkey, and without this site. Whoever has the
        file can take everything, so keep it in a password manager or off this device.
      </p>
      <TaskButton look={key ? 'plain' : 'primary'} task={save}>
        Download the file
      </TaskButton>
      {key && (
        <Checkbox label="I have put the file somewhere safe" value={kept} onChange={setKept} />
      )}
      <ActionButton
        label="Make it an owner"
        disabled={!kept && 'Download the file and keep it first.'}
        action={
          key &&
          ((trine, signer) =>
            addOwner(trine, { signer, owner: { kind: 'recovery', address: key.address } }))
        }
      />
    </>
  );
}

function DeviceForm({ saved, pass }: { saved: SavedPass; pass: PassState }): ReactNode {
  const [trine, siteName, act] = [useTrine(), useSiteName(), useAct()];
  const close = use(CloseDialogContext);
  const { address, owner } = saved;
  async function add(): Promise<void> {
    const besides = owner.kind === 'passkey' ? owner.credential : undefined;
    const passkey = await createPasskey(siteName, { pass: address, besides });
    // Whoever came in with a recovery file goes on with the new passkey.
    async function adopt(): Promise<void> {
      const { owners = [] } = (await fetchPass(trine, address)) ?? {};
      const added = owners.find(({ id }) => !pass.owners.some((old) => old.id === id));
      const { credential } = passkey;
      if (added) savePass({ address, owner: { kind: 'passkey', id: added.id, credential } });
    }
    act({
      title: 'Add the device',
      warning: FULL_POWER,
      action: (trine, signer) => addOwner(trine, { signer, owner: ownerKeyOf(passkey) }),
      onDone: () => {
        close?.();
        if (owner.kind === 'recovery') adopt().catch(() => undefined);
      },
    });
  }
  return (
    <>
      <p>
        Your browser will ask where to make the new passkey: on a phone, a security key or this
        device. Then you approve it as an owner.
      </p>
      <TaskButton look="primary" disabled={passkeyProblem()?.reason} task={add}>
        Make a passkey
      </TaskButton>
    </>
  );
}

function AddWallet({ pass }: { pass: PassState }): ReactNode {
  const { wallet, walletName = 'wallet', choose } = useWalletState();
  if (!wallet) return <Button onClick={choose}>Connect a wallet</Button>;
  const { address } = wallet;
  if (pass.owners.some(({ id }) => id === address)) return null;
  return (
    <ActionButton
      look="plain"
      label={`Add ${walletName}`}
      warning={FULL_POWER}
      details={<code>{address}</code>}
      action={(trine, signer) => addOwner(trine, { signer, owner: { kind: 'wallet', address } })}
    />
  );
}

function Owner({ owner, own }: { owner: PassOwner; own: boolean }): ReactNode {
  const name = `${KINDS[owner.kind]} ${shortAddress(owner.id)}`;
  return (
    <li aria-label={name}>
      <div>
        {name}
        <Hint>
          Added <Ago time={owner.addedAt} />
        </Hint>
      </div>
      {own ? (
        <Badge>In use here</Badge>
      ) : (
        <ActionButton
          compact
          look="danger"
          label="Remove"
          title={`Remove ${name}`}
          warning="This also ends every session, in case that owner opened one."
          action={(trine, signer) => removeOwner(trine, { signer, id: owner.id })}
        />
      )}
    </li>
  );
}

export function Owners({ saved, pass }: { saved: SavedPass; pass: PassState }): ReactNode {
  return (
    <Panel title="Owners">
      {needsSecondOwner(pass) && (
        <Notice tone="warn">
          A passkey works on this site only. Add a recovery key or a wallet before the pass holds
          much, so that you can reach it if you lose the passkey or the site closes.
        </Notice>
      )}
      <ul className="chores">
        {pass.owners.map((owner) => (
          <Owner key={owner.id} owner={owner} own={owner.id === saved.owner.id} />
        ))}
      </ul>
      <Row>
        <DialogButton
          look={needsSecondOwner(pass) ? 'primary' : 'plain'}
          label="Add a recovery key"
        >
          <RecoveryForm pass={pass.address} />
        </DialogButton>
        <DialogButton label="Add a device">
          <DeviceForm saved={saved} pass={pass} />
        </DialogButton>
        <AddWallet pass={pass} />
      </Row>
      {saved.owner.kind === 'recovery' && (
        <RecoveryInput
          onRead={({ signer }) => {
            if (signer.address !== saved.owner.id)
              throw new Error('That is not the file that you signed in with.');
            holdRecoveryKey(signer);
            toast('The recovery key signs for you until you close this page.');
          }}
        />
      )}
      <Hint>
        To play on another device, open this site there and choose “Play now”, then “I have a pass
        already”. Any owner can sign in. The owner in use here can be removed only by another.
      </Hint>
    </Panel>
  );
}
