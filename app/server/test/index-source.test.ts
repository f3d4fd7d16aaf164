import { address, type EncodedAccount } from '@solana/kit';
import { expect, test } from 'vitest';

import { distrustingAbsence } from '../src/indexed/source';

const PROGRAM = address('Stake11111111111111111111111111111111111111');
const PLAYER = { game: 'stargrid', name: 'Player' } as const;

// A Driver is found by a scan. One that was minted since the index last looked must not get a 404.
test('what the index lacks, by address or by scan, is left to the chain', async () => {
  const held: EncodedAccount[] = [];
  const source = distrustingAbsence({
    accounts: () => Promise.resolve({ slot: 1n, value: [held[0] ?? null] }),
    scan: () => Promise.resolve({ slot: 1n, value: held }),
  });
  const reads = [() => source.accounts(PROGRAM, [PROGRAM]), () => source.scan(PROGRAM, [], PLAYER)];
  for (const read of reads) await expect(read()).rejects.toThrow('The index lacks an account.');
  held.push({ address: PROGRAM } as EncodedAccount);
  for (const read of reads) expect((await read()).value).toEqual(held);
});
