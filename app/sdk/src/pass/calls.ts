// Instructions as the calls that a pass makes, and back.

import {
  type AccountMeta,
  AccountRole,
  type Address,
  containsBytes,
  type Decoder,
  downgradeRoleToNonSigner,
  getArrayEncoder,
  type Instruction,
  isSignerRole,
  isWritableRole,
  mergeRoles,
  type ReadonlyUint8Array,
} from '@solana/kit';
import { programAt, type Trine } from '../client';
import { InputError } from '../errors';
import * as client from './generated';
import { actionDigest } from './generated/rules';

const SIGNER = 64;
const WRITABLE = 128;

/** Calls, and the remaining accounts that they point into. */
export interface Packed {
  readonly calls: client.Call[];
  readonly table: readonly AccountMeta[];
}

export function isSignedBy(pass: Address, { accounts = [] }: Instruction): boolean {
  return accounts.some(({ address, role }) => address === pass && isSignerRole(role));
}

export function pack(pass: Address, instructions: readonly Instruction[]): Packed {
  const table: AccountMeta[] = [];
  const placeOf = (meta: AccountMeta): number => {
    // The program signs for the pass. Any other signer signs the transaction.
    const outer =
      meta.address === pass ? { address: pass, role: downgradeRoleToNonSigner(meta.role) } : meta;
    const place = table.findIndex(({ address }) => address === meta.address);
    const known = table[place];
    if (!known) return table.push(outer) - 1;
    table[place] = { ...known, ...outer, role: mergeRoles(known.role, outer.role) };
    return place;
  };
  const byteOf = (meta: AccountMeta): number =>
    placeOf(meta) +
    (isSignerRole(meta.role) ? SIGNER : 0) +
    (isWritableRole(meta.role) ? WRITABLE : 0);
  const calls = instructions.map(({ programAddress, accounts = [], data }) => ({
    program: placeOf({ address: programAddress, role: AccountRole.READONLY }),
    accounts: Uint8Array.from(accounts.map(byteOf)),
    data: data ?? new Uint8Array(),
  }));
  return { calls, table };
}

/** `instruction`, with the calls' accounts after its own. */
export function withTable(instruction: Instruction, { table }: Packed): Instruction {
  return { ...instruction, accounts: [...(instruction.accounts ?? []), ...table] };
}

/** What a passkey approves. */
export function digestOf({ calls, table }: Packed): ReadonlyUint8Array {
  const addresses = table.map(({ address }) => address);
  return actionDigest(getArrayEncoder(client.getCallEncoder()).encode(calls), addresses);
}

export interface PassInstruction {
  readonly name: keyof typeof READERS;
  readonly pass: Address;
  /** What it has the pass sign. */
  readonly calls: readonly Instruction[];
}

interface Reader {
  readonly discriminator: ReadonlyUint8Array;
  /** For one that makes calls: their decoder, and how many accounts come before the calls' own. */
  readonly wraps?: readonly [() => Decoder<{ calls: client.Call[] }>, number];
}

const READERS = {
  create_pass: { discriminator: client.CREATE_PASS_DISCRIMINATOR },
  approve: { discriminator: client.APPROVE_DISCRIMINATOR },
  add_owner: { discriminator: client.ADD_OWNER_DISCRIMINATOR },
  remove_owner: { discriminator: client.REMOVE_OWNER_DISCRIMINATOR },
  open_session: { discriminator: client.OPEN_SESSION_DISCRIMINATOR },
  close_session: { discriminator: client.CLOSE_SESSION_DISCRIMINATOR },
  execute: {
    discriminator: client.EXECUTE_DISCRIMINATOR,
    wraps: [client.getExecuteInstructionDataDecoder, 3],
  },
  execute_approved: {
    discriminator: client.EXECUTE_APPROVED_DISCRIMINATOR,
    wraps: [client.getExecuteApprovedInstructionDataDecoder, 2],
  },
  execute_in_session: {
    discriminator: client.EXECUTE_IN_SESSION_DISCRIMINATOR,
    wraps: [client.getExecuteInSessionInstructionDataDecoder, 4],
  },
} satisfies Record<string, Reader>;

/**
 * What an instruction asks of the pass program, or `null` if it is another program's. Throws an
 * `InputError` for one that the program could not read.
 */
export function readPassInstruction(
  trine: Trine,
  instruction: Instruction,
): PassInstruction | null {
  const { programAddress, accounts = [], data = new Uint8Array() } = instruction;
  if (programAt(trine, programAddress) !== 'pass') return null;
  const malformed = (cause?: unknown): InputError =>
    new InputError('This is not a well-formed instruction of the pass.', { cause });
  const readers = Object.entries(READERS) as [PassInstruction['name'], Reader][];
  const found = readers.find(([, it]) => containsBytes(data, it.discriminator, 0));
  const pass = accounts[0]?.address;
  if (!found || !pass) throw malformed();
  const [name, { wraps }] = found;
  if (!wraps) return { name, pass, calls: [] };

  const [decoder, own] = wraps;
  const addressAt = (place: number): Address => {
    const meta = accounts[own + place];
    if (!meta) throw new RangeError(`It has no account in place ${place}.`);
    return meta.address;
  };
  const metaOf = (byte: number): AccountMeta => ({
    address: addressAt(byte % SIGNER),
    role: mergeRoles(
      byte & SIGNER ? AccountRole.READONLY_SIGNER : AccountRole.READONLY,
      byte & WRITABLE ? AccountRole.WRITABLE : AccountRole.READONLY,
    ),
  });
  try {
    const calls = decoder()
      .decode(data)
      .calls.map((call) => ({
        programAddress: addressAt(call.program),
        accounts: Array.from(call.accounts, metaOf),
        data: call.data,
      }));
    return { name, pass, calls };
  } catch (cause) {
    throw malformed(cause);
  }
}
