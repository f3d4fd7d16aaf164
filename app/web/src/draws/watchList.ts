import { type Address, isAddress } from '@solana/kit';
import type { PendingDraw } from '@trine/sdk';
import { recall, remember } from '../kit';

/** Names a draw as its receipt will: by the account that holds it and the time that it is due. */
export type DrawId = `${Address}@${bigint}`;

export function drawId({ address, draw }: Pick<PendingDraw, 'address' | 'draw'>): DrawId {
  return `${address}@${draw.dueAt}`;
}

export function holderOf(id: DrawId): Address {
  return id.split('@')[0] as Address;
}

/** The draws whose results a wallet has yet to see. */
export function loadWatched(key: string): DrawId[] {
  return (recall(key) ?? '')
    .split(' ')
    .filter((id): id is DrawId => /^\w+@\d+$/.test(id) && isAddress(holderOf(id as DrawId)));
}

export function saveWatched(key: string, ids: readonly DrawId[]): void {
  remember(key, ids.length > 0 ? ids.join(' ') : undefined);
}
