import type { Address, TransactionSigner } from '@solana/kit';
import type { Trine } from '@trine/sdk';
import { createContext, use } from 'react';
import { type Key, type ReadOptions, useChain } from '../chain';
import type { PRACTICE_WALLET } from './practice';
import type { SolanaWallet } from './standard';

export interface WalletState {
  signer: TransactionSigner | undefined;
  name: string | undefined;
  /** The last visit's wallet is being reconnected. */
  resuming: boolean;
  connect: (wallet: SolanaWallet | typeof PRACTICE_WALLET) => Promise<void>;
  disconnect: () => void;
  /** Opens the list of wallets. */
  choose: () => void;
}

export const WalletContext = createContext<WalletState | undefined>(undefined);

export function useWalletState(): WalletState {
  const state = use(WalletContext);
  if (!state) throw new Error('The wallet provider is missing.');
  return state;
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
