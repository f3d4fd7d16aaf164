import type { TransactionSigner } from '@solana/kit';
import type { Action, Batch, Trine } from '@trine/sdk';
import { type ReactNode, createContext, use } from 'react';

export interface ActionRequest<Built extends Action | Batch = Action | Batch> {
  title: string;
  /** Builds the transaction, or several for one wallet prompt. It runs again on each retry. */
  action(this: void, trine: Trine, signer: TransactionSigner): Built | Promise<Built>;
  /** Shown above the cost, as it was at the click: odds, or what the player gets. */
  details?: ReactNode;
  /** What the player stands to lose. */
  warning?: ReactNode;
  /** Shown like `details`, for figures that the action reads for itself, such as a signed minimum. */
  explain?(this: void, built: Built, trine: Trine): ReactNode | Promise<ReactNode>;
  /** Runs only if the player is still watching the dialog when the action confirms. */
  onDone?: (() => void) | undefined;
  /** The request as its button would make it now, or the reason that the button makes none. */
  renew?: () => ActionRequest | string;
}

export const ActContext = createContext<((request: ActionRequest) => void) | undefined>(undefined);

/** Opens the signing flow. `ActionButton` calls this; use it directly to chain a second transaction. */
export function useAct(): (request: ActionRequest) => void {
  const act = use(ActContext);
  if (!act) throw new Error('The action provider is missing.');
  return act;
}
