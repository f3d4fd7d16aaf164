import type { Address } from '@solana/kit';
import { type FoundPass, type Recovered, fetchPass, findPasses } from '@trine/sdk/pass';
import { type ReactNode, useState } from 'react';
import { useChain, useSite } from '../chain';
import { Button, Hint, Notice, Stack, TaskButton, recall, remember, shortAddress } from '../kit';
import { useSiteName } from '../studio';
import { type SavedOwner, useWalletState } from '../wallet';
import { type Founder, founderFor, openPass, signIn } from './door';
import { FirstFunding } from './FirstFunding';
import { type NewPasskey, createPasskey, ownerKeyOf, passkeyProblem, pickPasskey } from './passkey';
import { UnpaidError, isShortOfSol } from './payment';
import { RecoveryInput } from './RecoveryInput';
import { holdRecoveryKey } from './signer';
import { useTerms } from './Terms';

/** A passkey whose pass is not open yet. It is used again, so that no second one is made in vain. */
const DRAFT_KEY = 'pass-draft';

type Stage =
  | { name: 'start' }
  | { name: 'funding'; founder: Founder; unsponsored: string | undefined }
  | { name: 'choice'; found: FoundPass[]; owner: (id: Address) => SavedOwner; founder?: Founder };

function draftPasskey(): NewPasskey | undefined {
  try {
    return JSON.parse(recall(DRAFT_KEY) ?? '') as NewPasskey;
  } catch {
    return undefined;
  }
}

function OtherOwners({ found }: { found: FoundPass }): ReactNode {
  const pass = useChain(['pass/found', found.address], (trine) => fetchPass(trine, found.address));
  const others = pass?.owners.filter(({ id }) => id !== found.owner.id) ?? [];
  const names = others.map(({ kind, id }) => `${kind} ${shortAddress(id)}`);
  return <Hint>Its other owners: {names.join(', ') || 'none'}.</Hint>;
}

/** What "Play now" shows: a new pass, or the way back into one. */
export function PlayNow({ onDone }: { onDone: () => void }): ReactNode {
  const site = useSite();
  const siteName = useSiteName();
  const { wallet, walletName, choose } = useWalletState();
  const [terms, termsView] = useTerms();
  const [stage, setStage] = useState<Stage>({ name: 'start' });
  const problem = passkeyProblem();

  function opened(founder: Founder): void {
    if (founder.credential) remember(DRAFT_KEY, undefined);
    onDone();
  }

  async function open(founder: Founder): Promise<void> {
    if (!terms) return;
    try {
      await openPass(site, founder, terms, undefined, wallet);
      opened(founder);
    } catch (error) {
      if (!isShortOfSol(error)) throw error;
      const unsponsored = error instanceof UnpaidError ? error.unsponsored : undefined;
      setStage({ name: 'funding', founder, unsponsored });
    }
  }

  async function enter(address: Address, owner: SavedOwner): Promise<void> {
    if (!terms) return;
    await signIn(site, { address, owner }, wallet, terms);
    onDone();
  }

  async function enterOneOf(
    found: FoundPass[],
    owner: (id: Address) => SavedOwner,
    founder?: Founder,
  ): Promise<void> {
    const [own, ...more] = found.filter(({ recognized }) => recognized);
    if (own && more.length === 0 && (found.length === 1 || !founder))
      return enter(own.address, owner(own.owner.id));
    if (found.length > 0) return setStage({ name: 'choice', found, owner, founder });
    if (founder) return open(founder);
    throw new Error('That passkey owns no pass here. Pick another, or make a new pass.');
  }

  async function withNewPasskey(): Promise<void> {
    const passkey = draftPasskey() ?? (await createPasskey(siteName));
    remember(DRAFT_KEY, JSON.stringify(passkey));
    await open({ key: ownerKeyOf(passkey), credential: passkey.credential });
  }

  async function withOldPasskey(): Promise<void> {
    const { credential, assertion } = await pickPasskey();
    const found = await findPasses(site.trine, { assertion, site: location.hostname });
    await enterOneOf(found, (id) => ({ kind: 'passkey', id, credential }));
  }

  async function withWallet(address: Address): Promise<void> {
    const found = await findPasses(site.trine, { wallet: address });
    const founder = await founderFor(site.trine, address);
    await enterOneOf(found, (id) => ({ kind: 'wallet', id }), founder);
  }

  async function withRecoveryFile({ pass, signer }: Recovered): Promise<void> {
    const state = await fetchPass(site.trine, pass);
    if (!state?.owners.some(({ id }) => id === signer.address))
      throw new Error('That recovery file owns no pass here.');
    holdRecoveryKey(signer);
    await enter(pass, { kind: 'recovery', id: signer.address });
  }

  if (stage.name === 'choice') {
    const { found, owner, founder } = stage;
    return (
      <>
        <Notice tone="warn">
          Anyone can list your key as an owner of their own pass, and could then take what you put
          in it. Choose a pass only if you know all its owners.
        </Notice>
        {found.map((it) => (
          <Stack key={it.address}>
            <TaskButton task={() => enter(it.address, owner(it.owner.id))}>
              Use pass {shortAddress(it.address)}
            </TaskButton>
            <OtherOwners found={it} />
          </Stack>
        ))}
        {founder && !found.some(({ recognized }) => recognized) && (
          <TaskButton look="primary" task={() => open(founder)}>
            Make a new pass
          </TaskButton>
        )}
      </>
    );
  }
  return (
    <>
      <p>
        A pass holds what you win, and needs no wallet. One approval lets this browser play without
        asking again:
      </p>
      {termsView}
      {stage.name === 'funding' ? (
        <>
          {stage.unsponsored && <Notice tone="warn">{stage.unsponsored}</Notice>}
          <FirstFunding
            founder={stage.founder}
            terms={terms}
            onOpened={() => opened(stage.founder)}
          />
        </>
      ) : (
        <>
          <TaskButton look="primary" disabled={!terms || problem?.reason} task={withNewPasskey}>
            Play with a passkey
          </TaskButton>
          {problem?.instead && <a href={problem.instead}>Open this page at localhost</a>}
          {wallet ? (
            <TaskButton disabled={!terms} task={() => withWallet(wallet.address)}>
              Play with {walletName} as owner
            </TaskButton>
          ) : (
            <Button onClick={choose}>Use a wallet as owner</Button>
          )}
          <details>
            <summary className="muted small">I have a pass already</summary>
            <Stack>
              <TaskButton disabled={!terms || Boolean(problem)} task={withOldPasskey}>
                Sign in with a passkey
              </TaskButton>
              <RecoveryInput onRead={withRecoveryFile} />
              {draftPasskey() && (
                <TaskButton
                  disabled={!terms || Boolean(problem)}
                  task={() => (remember(DRAFT_KEY, undefined), withNewPasskey())}
                >
                  Start again with a new passkey
                </TaskButton>
              )}
            </Stack>
          </details>
        </>
      )}
    </>
  );
}
