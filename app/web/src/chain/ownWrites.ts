// The slot of the player's last transaction, which every read must have reached.

import { type Trine, readFrom } from '@trine/sdk';
import { lastWrite } from '@trine/sdk/indexed';
import { recall, remember } from '../kit';

const KEY = 'last-write';
/** About five minutes. A server that is further behind than this says so. */
const MOST_SLOTS_AGO = 750n;

let connection: Trine | undefined;

/** Goes on from before a reload. `slot` is the chain's, as a restarted local one may be behind that. */
export function resumeWrites(trine: Trine, slot: bigint): void {
  connection = trine;
  const kept = BigInt(/^\d+$/.exec(recall(KEY) ?? '')?.[0] ?? 0);
  if (kept > 0n && slot - kept < MOST_SLOTS_AGO) readFrom(trine, kept < slot ? kept : slot);
}

/** Keeps the last transaction's slot for a reload. `slot` is that of one that the server sent. */
export function noteWrite(slot = 0n): void {
  if (!connection) return;
  readFrom(connection, slot);
  const last = lastWrite(connection);
  if (last > 0n) remember(KEY, `${last}`);
}
