// What the network says of a transaction that was sent.

import type { Signature } from '@solana/kit';
import type { Trine } from '../client';
import { ifUnsupported } from '../rpc/unsupported';

export type Verdict =
  | { readonly slot: bigint; readonly err: unknown }
  /** In a block that is not confirmed yet. */
  | 'seen'
  | 'unseen'
  /** It did not land and never will. */
  | 'expired'
  /** It can no longer land, and the node does not remember whether it did. */
  | 'forgotten';

const BLOCKHASH_BLOCKS = 150n;
/** Every node remembers 300 slots. Half are the blockhash's life, and some of the rest is margin. */
const REMEMBERED_BLOCKS = 100n;

/** Asks only the node's memory of recent blocks, which is cheap and which every node has. */
export async function recentVerdict(
  trine: Trine,
  signature: Signature,
  abortSignal: AbortSignal,
): Promise<Verdict> {
  return (await statusOf(trine, signature, false, abortSignal)).verdict;
}

/** `recentVerdict`, which also looks at the expiry and, past it, at the node's history. */
export async function fullVerdict(
  trine: Trine,
  signature: Signature,
  lastValidBlockHeight: bigint | undefined,
  abortSignal: AbortSignal,
): Promise<Verdict> {
  const inHistory = (): Promise<Status | undefined> =>
    statusOf(trine, signature, true, abortSignal).catch(ifUnsupported(() => undefined));
  if (lastValidBlockHeight === undefined) {
    return (await inHistory())?.verdict ?? recentVerdict(trine, signature, abortSignal);
  }
  // The height is read first: a transaction that is unseen after its last block never landed.
  const { absoluteSlot, blockHeight } = await trine.rpc
    .getEpochInfo({ commitment: 'confirmed' })
    .send({ abortSignal });
  const blocksPast = blockHeight - lastValidBlockHeight;
  const searched = blocksPast > 0n ? await inHistory() : undefined;
  const { verdict, slot } = searched ?? (await statusOf(trine, signature, false, abortSignal));
  // Behind a load balancer, the node that has not seen it may be behind the one that gave the height.
  if (verdict !== 'unseen' || blocksPast <= 0n || slot < absoluteSlot) return verdict;
  if (blocksPast <= REMEMBERED_BLOCKS) return 'expired';
  if (!searched) return 'forgotten';

  // A node whose history starts later answers as if the transaction had never been. The earliest
  // slot in which it could have landed allows for one slot in three being skipped.
  const earliest = absoluteSlot - ((blocksPast + BLOCKHASH_BLOCKS) * 3n) / 2n;
  const first = await trine.rpc
    .getFirstAvailableBlock()
    .send({ abortSignal })
    .catch(ifUnsupported(() => undefined));
  return first !== undefined && (first === 0n || first <= earliest) ? 'expired' : 'forgotten';
}

interface Status {
  readonly verdict: Verdict;
  /** The slot that the answering node has reached. */
  readonly slot: bigint;
}

async function statusOf(
  { rpc }: Trine,
  signature: Signature,
  searchTransactionHistory: boolean,
  abortSignal: AbortSignal,
): Promise<Status> {
  const { context, value } = await rpc
    .getSignatureStatuses([signature], { searchTransactionHistory })
    .send({ abortSignal });
  const [status] = value;
  const verdict = !status ? 'unseen' : status.confirmationStatus === 'processed' ? 'seen' : status;
  return { verdict, slot: context.slot };
}
