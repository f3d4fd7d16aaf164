import type { TransactionSigner } from '@solana/kit';
import type { Action, Confirmed, Trine } from '@trine/sdk';
import { type ReactNode, createContext, use } from 'react';

export interface ActionRequest {
  title: string;
  /** Builds the transaction. It runs again on each retry, so that the cost shown is always fresh. */
  action: (trine: Trine, signer: TransactionSigner) => Action | Promise<Action>;
  /** Shown above the cost: odds, a warning, what the player gets. */
  details?: ReactNode;
  onDone?: ((confirmed: Confirmed) => void) | undefined;
}

export const ActContext = createContext<((request: ActionRequest) => void) | undefined>(undefined);

/** Opens the signing flow. `ActionButton` calls this; use it directly to chain a second transaction. */
export function useAct(): (request: ActionRequest) => void {
  const act = use(ActContext);
  if (!act) throw new Error('The action provider is missing.');
  return act;
}
