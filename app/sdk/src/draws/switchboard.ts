import { AccountRole, type Address, type Instruction, type TransactionSigner } from '@solana/kit';
import { fetchProvider } from '../beacon/providers';
import { inProgram, type Trine } from '../client';
import { InputError } from '../errors';
import { type Action, prepare } from '../send/action';
import { getBindDrawInstruction, getFulfilDrawInstruction } from '../shared';
import type { DrawRef } from './settle';

export const SWITCHBOARD_PROGRAMS = {
  mainnet: 'SBondMDrcV3K4kxZR1HNVT7osZxAHVHgYXL5Ze1oMUv' as Address,
  devnet: 'Aio4gaXjXzJNVLtzwtNVmSqGKpANtXhybbkhtAC94ji2' as Address,
};

const SLOT_HASHES_SYSVAR = 'SysvarS1otHashes111111111111111111111111111' as Address;
const RANDOMNESS_COMMIT = Uint8Array.of(52, 170, 152, 201, 179, 133, 242, 141);

export interface DrawBinding {
  /** The oracle operator, who is also the randomness account's authority. */
  readonly signer: TransactionSigner;
  readonly pending: DrawRef;
  readonly randomness: Address;
  /**
   * An oracle on the provider's queue, to which the account is committed in this transaction.
   * Without it, put a commit of your own first: the program takes only a commit from this slot.
   */
  readonly oracle?: Address;
}

/** Binds a Switchboard randomness account to a due draw. */
export async function bindDraw(trine: Trine, binding: DrawBinding): Promise<Action> {
  const { signer, pending, randomness, oracle } = binding;
  const { game, draw, address } = pending;
  const { source } = (await fetchProvider(trine, game, draw.provider)).data;
  if (source.__kind !== 'Switchboard')
    throw new InputError('This draw uses drand, and needs no binding.');
  const commit: Instruction[] = oracle
    ? [
        {
          programAddress: source.program,
          accounts: [
            { address: randomness, role: AccountRole.WRITABLE },
            { address: source.queue, role: AccountRole.READONLY },
            { address: oracle, role: AccountRole.WRITABLE },
            { address: SLOT_HASHES_SYSVAR, role: AccountRole.READONLY },
            { address: signer.address, role: AccountRole.READONLY_SIGNER },
          ],
          data: RANDOMNESS_COMMIT,
        },
      ]
    : [];
  const bind = getBindDrawInstruction(
    { operator: signer, provider: draw.provider, holder: address, randomness },
    inProgram(trine, game),
  );
  return prepare(trine, { label: 'Bind the draw', payer: signer, instructions: [...commit, bind] });
}

/** Copies a revealed Switchboard value into the draw that it is bound to. Anyone may. */
export function fulfilDraw(
  trine: Trine,
  { signer, pending }: Pick<DrawBinding, 'signer' | 'pending'>,
): Promise<Action> {
  const { binding, provider } = pending.draw;
  if (binding.__kind !== 'Bound') {
    return Promise.reject(new InputError('This draw is not waiting on a randomness account.'));
  }
  const instruction = getFulfilDrawInstruction(
    { provider, holder: pending.address, randomness: binding.account },
    inProgram(trine, pending.game),
  );
  return Promise.resolve(
    prepare(trine, { label: 'Fulfil the draw', payer: signer, instructions: [instruction] }),
  );
}
