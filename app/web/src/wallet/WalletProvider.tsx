import { type TransactionSigner, createNoopSigner } from '@solana/kit';
import type { WalletAccount } from '@wallet-standard/base';
import { StandardConnect, StandardDisconnect, StandardEvents } from '@wallet-standard/features';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { useSite } from '../chain';
import { recall, remember } from '../kit';
import { ConnectDialog } from './ConnectDialog';
import { WalletContext, useHasPass } from './context';
import { PRACTICE_WALLET, openPracticeWallet } from './practice';
import { useSavedPass } from './saved';
import { type SolanaWallet, solanaAccount, standardSigner, useStandardWallets } from './standard';

const LAST_WALLET_KEY = 'wallet';

interface Session {
  signer: TransactionSigner;
  /** Absent for the practice wallet. */
  standard?: SolanaWallet;
}

export function WalletProvider({ children }: { children: ReactNode }): ReactNode {
  const site = useSite();
  const { cluster } = site.trine.deployment;
  const wallets = useStandardWallets();
  const [session, setSession] = useState<Session>();
  const [choosing, setChoosing] = useState(false);
  const [resuming, setResuming] = useState(false);
  const [lastName, setLastName] = useState(() => recall(LAST_WALLET_KEY));
  const triedResuming = useRef(false);
  const saved = useSavedPass();
  const pass = useHasPass() ? saved : undefined;
  const player = useMemo(() => pass && createNoopSigner(pass.address), [pass]);
  const [entry, setEntry] = useState<{ then: (() => void) | undefined }>();

  function keep(name: string | undefined): void {
    remember(LAST_WALLET_KEY, name);
    setLastName(name);
  }

  function adopt(standard: SolanaWallet, account: WalletAccount | undefined): void {
    setSession(account && { standard, signer: standardSigner(standard, account, cluster) });
  }

  async function connect(
    wallet: SolanaWallet | typeof PRACTICE_WALLET,
    silent = false,
  ): Promise<void> {
    triedResuming.current = true;
    if (wallet === PRACTICE_WALLET) {
      setSession({ signer: await openPracticeWallet(site) });
    } else {
      const { accounts } = await wallet.features[StandardConnect].connect({ silent });
      const account = solanaAccount(accounts);
      if (!account)
        throw new Error(`${wallet.name} shared no Solana account. Unlock it and try again.`);
      adopt(wallet, account);
    }
    keep(wallet === PRACTICE_WALLET ? wallet : wallet.name);
    setChoosing(false);
  }

  function disconnect(): void {
    keep(undefined);
    setSession(undefined);
    // The page has already forgotten the wallet, so its refusal to forget the page changes nothing.
    session?.standard?.features[StandardDisconnect]?.disconnect().catch(() => undefined);
  }

  const last =
    lastName === PRACTICE_WALLET ? lastName : wallets.find(({ name }) => name === lastName);
  const resume = useEffectEvent((wallet: SolanaWallet | typeof PRACTICE_WALLET) => {
    if (triedResuming.current) return;
    setResuming(true);
    // If the wallet is locked, the player is simply asked to connect.
    void connect(wallet, true)
      .catch(() => undefined)
      .then(() => setResuming(false));
  });
  const follow = useEffectEvent(adopt);
  // A locked wallet has no session, and is still followed, so that unlocking it reconnects.
  useEffect(() => {
    if (!last) return;
    resume(last);
    if (last === PRACTICE_WALLET) return;
    return last.features[StandardEvents]?.on('change', ({ accounts }) => {
      if (accounts) follow(last, solanaAccount(accounts));
    });
  }, [last]);

  const entering = entry && {
    cancel: () => setEntry(undefined),
    finish: () => {
      setEntry(undefined);
      entry.then?.();
    },
  };
  return (
    <WalletContext
      value={{
        signer: player ?? session?.signer,
        pass,
        wallet: session?.signer,
        walletName: session && (session.standard?.name ?? PRACTICE_WALLET),
        resuming,
        connect,
        disconnect,
        choose: () => setChoosing(true),
        playNow: (then) => setEntry({ then }),
        entering,
      }}
    >
      {children}
      {choosing && <ConnectDialog wallets={wallets} onClose={() => setChoosing(false)} />}
    </WalletContext>
  );
}
