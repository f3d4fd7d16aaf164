import type { Address, TransactionSigner } from '@solana/kit';
import type { Trine } from '@trine/sdk';
import { createContext, use } from 'react';
import { type Key, type ReadOptions, useChain, useTrine } from '../chain';
import type { PRACTICE_WALLET } from './practice';
import type { SavedPass } from './saved';
import type { SolanaWallet } from './standard';

export interface WalletState {
  /** Who plays: the pass if there is one, and otherwise the wallet. Only the action flow can sign for a pass. */
  signer: TransactionSigner | undefined;
  pass: SavedPass | undefined;
  /** Beside a pass, it can own it, fund it and pay its fees. */
  wallet: TransactionSigner | undefined;
  walletName: string | undefined;
  /** The last visit's wallet is being reconnected. */
  resuming: boolean;
  connect: (wallet: SolanaWallet | typeof PRACTICE_WALLET) => Promise<void>;
  disconnect: () => void;
  /** Opens the list of wallets. */
  choose: () => void;
  /** Opens the way into a pass, and calls `then` once the player is in. */
  playNow: (then?: () => void) => void;
  /** Present while that is open. */
  entering: { cancel: () => void; finish: () => void } | undefined;
}

export const WalletContext = createContext<WalletState | undefined>(undefined);

export function useWalletState(): WalletState {
  const state = use(WalletContext);
  if (!state) throw new Error('The wallet provider is missing.');
  return state;
}

/** Whether the deployment has the pass's program. */
export function useHasPass(): boolean {
  return useTrine().deployment.addresses.pass !== undefined;
}

/** The connected wallet's address, on a screen that a visitor may see too. */
export function useVisitor(): Address | undefined {
  return useWalletState().signer?.address;
}

/** The connected wallet's address. For tabs that are not `public`, and inside `NeedsWallet`. */
export function useWallet(): Address {
  const wallet = useVisitor();
  if (!wallet) throw new Error('Connect a wallet to see this.');
  return wallet;
}

/** `useChain` for the connected wallet's own data. The wallet is added to the key. */
export function useMine<Value>(
  key: Key,
  read: (trine: Trine, wallet: Address) => Promise<Value>,
  options?: ReadOptions,
): Value {
  const wallet = useWallet();
  return useChain([key, wallet], (trine) => read(trine, wallet), options);
}
