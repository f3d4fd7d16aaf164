import { type Signature, isSignature } from '@solana/kit';
import { SendError, type Trine } from '@trine/sdk';
import { useSyncExternalStore } from 'react';
import { refresh } from '../chain';
import { reasonFor, recall, remember, toast } from '../kit';

/** A transaction that has left the page with no verdict yet. Saved, so that a reload can follow it up. */
export interface InFlight {
  title: string;
  signature: Signature;
  lastValidBlockHeight: string;
}

const KEY = 'in-flight';

/** Those whose verdict this page is waiting for. The rest need the player to ask again. */
const followed = new Set<Signature>();
const listeners = new Set<() => void>();
let shown = withStatus();

export function inFlight(): InFlight[] {
  try {
    const saved = JSON.parse(recall(KEY) ?? '[]') as InFlight[];
    return saved.filter(
      ({ signature, lastValidBlockHeight }) =>
        isSignature(signature) && /^\d+$/.test(lastValidBlockHeight),
    );
  } catch {
    return [];
  }
}

function withStatus(): (InFlight & { followed: boolean })[] {
  return inFlight().map((sent) => ({ ...sent, followed: followed.has(sent.signature) }));
}

function announce(): void {
  shown = withStatus();
  for (const listener of listeners) listener();
}

// Another tab's transactions are this player's too.
addEventListener('storage', announce);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useInFlight(): typeof shown {
  return useSyncExternalStore(subscribe, () => shown);
}

function saveOthers({ signature }: InFlight, ...more: InFlight[]): void {
  remember(
    KEY,
    JSON.stringify([...inFlight().filter((other) => other.signature !== signature), ...more]),
  );
  announce();
}

export function noteSent(sent: InFlight): void {
  followed.add(sent.signature);
  saveOthers(sent, sent);
}

export function forget(sent: InFlight): void {
  followed.delete(sent.signature);
  saveOthers(sent);
}

/** Keeps a transaction that the network gave no verdict on. */
export function noteUndecided(sent: InFlight): void {
  followed.delete(sent.signature);
  announce();
}

export function isUnconfirmed(error: unknown): error is SendError {
  return error instanceof SendError && error.kind === 'unconfirmed';
}

/** Asks the network again about a transaction. Throws unless it is confirmed. */
export async function followUp(trine: Trine, sent: InFlight): Promise<void> {
  noteSent(sent);
  try {
    const { confirm } = await import('./confirm');
    await confirm(trine, sent.signature, {
      lastValidBlockHeight: BigInt(sent.lastValidBlockHeight),
    });
  } catch (error) {
    (isUnconfirmed(error) ? noteUndecided : forget)(sent);
    throw error;
  }
  forget(sent);
}

/** `followUp` with no dialog: the verdict is a toast. */
export function followAloud(trine: Trine, sent: InFlight): void {
  followUp(trine, sent).then(
    () => {
      toast(`Confirmed: ${sent.title}`);
      return refresh();
    },
    (error: unknown) => toast(`${sent.title}: ${reasonFor(error)}`, 'bad'),
  );
}
