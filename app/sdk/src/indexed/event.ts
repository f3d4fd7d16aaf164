import { getBase64Encoder } from '@solana/kit';
import { decodeEvent, type TrineEvent } from '../events';
import type { IndexedEvent } from './api';

/** An event of the index, or `null` if its logs were lost or this SDK does not know it. */
export function eventOf({ program, data }: IndexedEvent): TrineEvent | null {
  return decodeEvent(program, getBase64Encoder().encode(data)) ?? null;
}
