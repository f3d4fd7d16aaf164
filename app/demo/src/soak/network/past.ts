// What a node answers when it has got only as far as an earlier slot.

import { type Address, getAddressEncoder } from '@solana/kit';
import type { Answer, Call, RawAccount, Timeline } from './timeline';

interface Config {
  readonly minContextSlot?: number;
  readonly dataSlice?: { readonly offset: number; readonly length: number };
  readonly filters?: readonly { readonly memcmp?: { offset: number; bytes: string } }[];
}

interface Keyed {
  readonly pubkey: string;
  readonly account: RawAccount;
}

type Dated = { readonly slot: number } | null;

const TOKEN_OWNER_OFFSET = 32;

/** A simulation still runs on the newest state, since the chain can run it on no other. */
export async function answerAt(timeline: Timeline, slot: number, call: Call): Promise<Answer> {
  if ((configOf(call).minContextSlot ?? 0) > slot) {
    return { error: { code: -32016, message: 'Minimum context slot has not been reached' } };
  }
  if (call.method === 'getSlot') return { result: slot };
  const answer = await timeline.ask(call);
  if (answer.error) return answer;
  const { context, value } = { ...(answer.result as { context?: object; value?: unknown }) };
  return {
    result: context
      ? { context: { ...context, slot }, value: rewind(timeline, slot, call, value) }
      : rewind(timeline, slot, call, answer.result),
  };
}

function rewind(timeline: Timeline, slot: number, call: Call, now: unknown): unknown {
  const [first, second] = call.params;
  const { dataSlice, filters = [] } = configOf(call);
  const ifSeen = (it: Dated): Dated => (it && it.slot <= slot ? it : null);
  const listed = (matches: (account: RawAccount) => boolean): Keyed[] => {
    const changed = timeline.changedSince(slot);
    return [
      ...(now as Keyed[]).filter(({ pubkey }) => !changed.has(pubkey)),
      ...[...changed].flatMap(([pubkey, account]) =>
        account && matches(account) ? [{ pubkey, account }] : [],
      ),
    ];
  };

  switch (call.method) {
    case 'getMultipleAccounts':
      return (first as string[]).map((address, at) => {
        const then = timeline.accountAt(address, slot);
        if (then === undefined) return (now as unknown[])[at];
        if (!then || !dataSlice) return then;
        const data = bytesOf(then).subarray(dataSlice.offset, dataSlice.offset + dataSlice.length);
        return { ...then, data: [data.toString('base64'), 'base64'] };
      });
    case 'getBalance': {
      const then = timeline.accountAt(first as string, slot);
      return then === undefined ? now : (then?.lamports ?? 0);
    }
    case 'getProgramAccounts':
      return listed(
        (account) =>
          account.owner === first &&
          filters.every(
            ({ memcmp }) =>
              !memcmp || has(account, memcmp.offset, Buffer.from(memcmp.bytes, 'base64')),
          ),
      );
    case 'getTokenAccountsByOwner': {
      const { mint, programId } = second as { mint?: Address; programId?: Address };
      return listed(
        (account) =>
          has(account, TOKEN_OWNER_OFFSET, addressBytes(first as Address)) &&
          (mint ? has(account, 0, addressBytes(mint)) : account.owner === programId),
      );
    }
    case 'getSignatureStatuses':
      return (now as Dated[]).map(ifSeen);
    case 'getSignaturesForAddress':
      return (now as Dated[]).filter(ifSeen);
    case 'getTransaction':
      return ifSeen(now as Dated);
    default:
      return now;
  }
}

function configOf({ params }: Call): Config {
  const last = params.at(-1);
  return typeof last === 'object' && last !== null && !Array.isArray(last) ? last : {};
}

function bytesOf({ data }: RawAccount): Buffer {
  return Buffer.from(data[0], 'base64');
}

function addressBytes(address: Address): Buffer {
  return Buffer.from(getAddressEncoder().encode(address));
}

function has(account: RawAccount, offset: number, bytes: Buffer): boolean {
  return bytesOf(account)
    .subarray(offset, offset + bytes.length)
    .equals(bytes);
}
