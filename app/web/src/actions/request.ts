import type { TransactionSigner } from '@solana/kit';
import type { Action, Batch, Trine } from '@trine/sdk';
import { type ReactNode, createContext } from 'react';
import type { ActionDialog } from './ActionDialog';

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

/** The caller brings the dialog, whose code would otherwise be in the first page's script. */
export interface Opening {
  request: ActionRequest;
  Dialog: typeof ActionDialog;
}

export const ActContext = createContext<((opening: Opening) => void) | undefined>(undefined);
