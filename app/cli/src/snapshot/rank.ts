import type { Address } from '@solana/kit';
import type { RankedAirdrop } from '@trine/node';
import { buildAirdropTree, type generated, rules } from '@trine/sdk/zodiac';

import { BALANCE_DECIMALS } from './balance';
import { SnapshotError } from './error';
import type { Holders } from './read';

type SignRange = generated.SignRange;

/** Ranks the holders who qualify: by balance, and equal balances by their address bytes. */
export function rankAirdrop(
  { wallets, addressBytes, balances }: Holders,
  admits: (wallet: Address) => boolean = () => true,
): RankedAirdrop {
  const minimumMst = rules.airdropMinBalanceMst();
  const minimum = BigInt(minimumMst) * 10n ** BigInt(BALANCE_DECIMALS);
  const bytesOf = (row: number): Buffer => addressBytes.subarray(32 * row, 32 * row + 32);

  const ranked = [...balances.keys()].filter(
    (row) => (balances[row] as bigint) >= minimum && admits(wallets[row] as Address),
  );
  if (ranked.length === 0) {
    throw new SnapshotError(`no wallet holds ${minimumMst} MST or more, so nobody gets an egg.`);
  }
  // Rounding keeps the order, and floats compare far faster. Only a tie needs the exact balances.
  const rounded = Float64Array.from(balances, Number);
  ranked.sort(
    (a, b) =>
      (rounded[b] as number) - (rounded[a] as number) ||
      Number((balances[b] as bigint) - (balances[a] as bigint)) ||
      addressBytes.compare(addressBytes, 32 * b, 32 * b + 32, 32 * a, 32 * a + 32),
  );

  const tree = buildAirdropTree(ranked.map(bytesOf));
  const inOrder = ranked.map((row) => wallets[row] as Address);
  const signs = signsByRank(inOrder.length);
  return {
    root: tree.root,
    wallets: inOrder,
    claimAt(rank) {
      const { min: minSign, max: maxSign } = signs[rank - 1] as SignRange;
      const wallet = inOrder[rank - 1] as Address;
      return { wallet, rank, minSign, maxSign, proof: tree.proofOf(rank) };
    },
  };
}

/** A band is one run of ranks, so halving finds each with a few calls to the rules, not a million. */
function signsByRank(count: number): SignRange[] {
  const signs = new Array<SignRange>(count);
  const fill = (first: number, last: number): void => {
    const [top, bottom] = [rules.signsForRank(first), rules.signsForRank(last)];
    if (top.min === bottom.min && top.max === bottom.max)
      return void signs.fill(top, first - 1, last);
    const middle = Math.floor((first + last) / 2);
    fill(first, middle);
    fill(middle + 1, last);
  };
  fill(1, count);
  return signs;
}
