import type { Address } from '@solana/kit';
import { buildAirdropTree, rules } from '@trine/sdk/zodiac';
import type { RankedAirdrop } from '@trine/server';

import { BALANCE_DECIMALS } from './balance';
import { SnapshotError } from './error';
import type { Holders } from './read';

/** Ranks the holders who qualify: by balance, and equal balances by their address bytes. */
export function rankAirdrop({ wallets, addressBytes, balances }: Holders): RankedAirdrop {
  const minimumMst = rules.airdropMinBalanceMst();
  const minimum = BigInt(minimumMst) * 10n ** BigInt(BALANCE_DECIMALS);
  const bytesOf = (row: number): Buffer => addressBytes.subarray(32 * row, 32 * row + 32);

  const ranked = balances.flatMap((balance, row) => (balance >= minimum ? [{ balance, row }] : []));
  if (ranked.length === 0) {
    throw new SnapshotError(`no wallet holds ${minimumMst} MST or more, so nobody gets an egg.`);
  }
  ranked.sort((a, b) => {
    if (a.balance !== b.balance) return a.balance > b.balance ? -1 : 1;
    return addressBytes.compare(
      addressBytes,
      32 * b.row,
      32 * b.row + 32,
      32 * a.row,
      32 * a.row + 32,
    );
  });

  const tree = buildAirdropTree(ranked.map(({ row }) => bytesOf(row)));
  const inOrder = ranked.map(({ row }) => wallets[row] as Address);
  return {
    root: tree.root,
    wallets: inOrder,
    claimAt(rank) {
      const { min: minSign, max: maxSign } = rules.signsForRank(rank);
      const wallet = inOrder[rank - 1] as Address;
      return { wallet, rank, minSign, maxSign, proof: tree.proofOf(rank) };
    },
  };
}
