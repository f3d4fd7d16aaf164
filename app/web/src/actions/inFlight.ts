import { type Signature, isSignature } from '@solana/kit';
import { type Confirmed, SendError, type Trine, confirm } from '@trine/sdk';
import { recall, remember } from '../kit';

/** A transaction that has left the page with no verdict yet. Saved, so that a reload can follow it up. */
export interface InFlight {
  title: string;
  signature: Signature;
  lastValidBlockHeight: string;
}

const KEY = 'in-flight';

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

export function noteSent(sent: InFlight): void {
  remember(KEY, JSON.stringify([...inFlight(), sent]));
}

export function noteVerdict({ signature }: InFlight): void {
  remember(KEY, JSON.stringify(inFlight().filter((other) => other.signature !== signature)));
}

export function isUnconfirmed(error: unknown): boolean {
  return error instanceof SendError && error.kind === 'unconfirmed';
}

export function followUp(trine: Trine, sent: InFlight): Promise<Confirmed> {
  return confirm(trine, sent.signature, {
    lastValidBlockHeight: BigInt(sent.lastValidBlockHeight),
  });
}
