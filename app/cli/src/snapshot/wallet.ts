import bs58 from 'bs58';

import { quote, SnapshotError } from './error';

/** True for anything meant as an address, well formed or not. */
export function looksLikeWallet(cell: string): boolean {
  return /^[0-9A-Za-z]{26,}$/.test(cell);
}

/** The 32 bytes of a Solana address. */
export function readWallet(cell: string, line: number): Uint8Array {
  const bytes = cell.length <= 44 ? bs58.decodeUnsafe(cell) : undefined;
  if (bytes?.length === 32 && !hasLostItsCase(cell)) return bytes;
  throw new SnapshotError(whyNotAWallet(cell), line);
}

/** One real address in a billion has so many letters in a single case; an edited one always has. */
function hasLostItsCase(cell: string): boolean {
  if (/[a-z]/.test(cell) && /[A-Z]/.test(cell)) return false;
  return new Set(cell.match(/[a-z]/gi)).size >= 10;
}

function whyNotAWallet(cell: string): string {
  if (cell === '') return 'the wallet address is missing.';
  if (/^0x[0-9a-f]{40}$/i.test(cell)) {
    return `${quote(cell)} is an Ethereum address, not a Solana address.`;
  }
  if (looksLikeWallet(cell) && hasLostItsCase(cell)) {
    return `the address ${quote(cell)} is all in one letter case, which makes it another address. Export the list again.`;
  }
  const stranger = /[^1-9A-HJ-NP-Za-km-z]/u.exec(cell)?.[0];
  const cause =
    stranger === undefined ? 'it is not 32 bytes long' : `base58 has no ${quote(stranger)}`;
  return `${quote(cell)} is not a Solana address: ${cause}.`;
}
