import { type Address, getAddressDecoder, type Signature } from '@solana/kit';
import { mockEndpoint, type Reply } from '../../../server/test/support/mock-endpoint';

export interface Call {
  method: string;
  params: unknown[];
}

export const SIGNATURE = '2'.repeat(88) as Signature;
export const CONFIRMED = { commitment: 'confirmed' } as const;

export const result = (value: unknown): Reply => ({ body: { id: 1, result: value } });
export const failure = (code: number, message = 'No.', status = 200): Reply => ({
  status,
  body: { id: 1, error: { code, message } },
});

export function addresses(count: number): Address[] {
  return Array.from({ length: count }, (_, at) =>
    getAddressDecoder().decode(new Uint8Array(32).fill(at + 1)),
  );
}

/**
 * A node whose slot moves with each call, unless `moving` is unset. A balance is the slot that it
 * was read in, and an account's owner is its own address. `override` answers first.
 */
export async function fakeNode(override: (call: Call) => Reply | false | undefined = () => false) {
  const node = { slot: 1_000, moving: true, genesis: 'main', calls: [] as Call[] };
  const { url } = await mockEndpoint(({ body }) => {
    const call = { params: [], ...JSON.parse(body) } as Call;
    node.calls.push(call);
    if (node.moving) node.slot++;
    const special = override(call);
    if (special) return special;
    const { minContextSlot = 0 } = { ...(call.params.at(-1) as { minContextSlot?: number }) };
    if (minContextSlot > node.slot) return failure(-32016, 'Minimum context slot not reached');
    const inContext = (value: unknown) => result({ context: { slot: node.slot }, value });
    switch (call.method) {
      case 'getGenesisHash':
        return result(node.genesis);
      case 'getSlot':
        return result(node.slot);
      case 'getBalance':
        return inContext(node.slot);
      case 'getMultipleAccounts':
        return inContext((call.params[0] as string[]).map((owner) => ({ owner })));
      case 'getTransaction':
        return result(null);
      case 'sendTransaction':
        return result(SIGNATURE);
      case 'getTokenLargestAccounts':
      case 'getTokenAccountsByOwner':
        return inContext([]);
      default:
        return result([]);
    }
  });
  const count = (method: string) => node.calls.filter((call) => call.method === method).length;
  return Object.assign(node, { url, count });
}
