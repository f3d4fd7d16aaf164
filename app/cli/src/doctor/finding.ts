import type { Address } from '@solana/kit';
import { messageOf, type Source, type Trine, type TrineRpc } from '@trine/sdk';

export interface Finding {
  /** A problem stops players. A warning is worth reading before launch. */
  readonly level: 'ok' | 'warning' | 'problem';
  /** What was found and, unless it is `ok`, what to do. */
  readonly message: string;
}

export const ok = (message: string): Finding => ({ level: 'ok', message });
export const warning = (message: string): Finding => ({ level: 'warning', message });
export const problem = (message: string): Finding => ({ level: 'problem', message });

/** A check that cannot be finished is a problem, and does not stop the others. */
export function attempt(check: () => Promise<Finding[]>): Promise<Finding[]> {
  return check().catch((error: unknown) => [problem(messageOf(error))]);
}

/** What is to be launched: from the chain after the migration, and from its settings before. */
export interface Launch {
  readonly rpc: TrineRpc;
  readonly isLocal: boolean;
  /** Absent before the migration. */
  readonly trine?: Trine;
  readonly sources: readonly Source[];
  readonly relays: readonly string[];
  readonly leadSecs: number;
  /** Where each game's NFTs point. A collection exists only after the migration. */
  readonly homes: readonly { readonly baseUri: string; readonly collection?: Address }[];
  /** The keys that govern or can upgrade a game. */
  readonly authorities: readonly Address[];
}
