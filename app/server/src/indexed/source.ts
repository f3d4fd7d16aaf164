import { type Address, type EncodedAccount, lamports } from '@solana/kit';
import type { StoredAccount } from '@trine/index';
import { type Program, programAt, type Trine } from '@trine/sdk';
import type { AccountSource } from '@trine/sdk/indexed';

import type { ServerIndex } from '.';

/** What waits for the clock to show a time reads it afresh. */
export const CLOCK_MAX_AGE_MS = 11_000;
/** After this the chain is asked instead. */
const CATCH_UP_MS = 2_000;

/** The index for the SDK's readers in this process. `floor` is the slot that they must see. */
export function accountSource(
  trine: Trine,
  { index, clock }: ServerIndex,
  floor: () => bigint,
): AccountSource {
  async function reached(address: Address): Promise<Program> {
    const program = programAt(trine, address);
    const ready =
      program !== undefined &&
      index.status().state === 'live' &&
      (await index.reach(Number(floor()), { programs: [program], timeoutMs: CATCH_UP_MS }));
    if (!ready) throw new Error('The index is behind.');
    return program;
  }
  const slotOf = (program: Program): bigint => BigInt(index.status().slots[program] ?? 0);

  return {
    async accounts(address, addresses, length) {
      const program = await reached(address);
      const slot = slotOf(program);
      const value = (await index.accounts(addresses)).map((it) =>
        it?.program === program ? encoded(address, it, length) : null,
      );
      return { slot, value };
    },
    async scan(address, filters) {
      const program = await reached(address);
      const slot = slotOf(program);
      return {
        slot,
        value: (await index.scan(program, filters)).map((it) => encoded(address, it)),
      };
    },
    async clock() {
      const kept = await clock.read(CLOCK_MAX_AGE_MS);
      const { slot, time } = kept.slot >= floor() ? kept : await clock.read(0);
      return { slot, value: time };
    },
  };
}

function encoded(
  programAddress: Address,
  { address, lamports: balance, data }: StoredAccount,
  length?: number,
): EncodedAccount {
  return {
    address,
    programAddress,
    executable: false,
    lamports: lamports(balance),
    space: BigInt(data.length),
    data: new Uint8Array(data.subarray(0, length)),
  };
}

/** A source that leaves it to the chain to say that an account does not exist. */
export function distrustingAbsence(source: AccountSource): AccountSource {
  return {
    ...source,
    async accounts(...wanted) {
      const answer = await source.accounts(...wanted);
      if (answer.value.includes(null)) throw new Error('The index lacks an account.');
      return answer;
    },
    async scan(...wanted) {
      const answer = await source.scan(...wanted);
      if (answer.value.length === 0) throw new Error('The index lacks an account.');
      return answer;
    },
  };
}
