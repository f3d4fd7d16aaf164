// Finding a pass and an owner's key for it, with or without the studio's deployment file.

import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

import type { Address, TransactionSigner } from '@solana/kit';
import { decodeText } from '@trine/node';
import { InputError, type Program, PROGRAMS, type Trine } from '@trine/sdk';
import {
  fetchPass,
  findPasses,
  MAX_RECOVERY_FILE_BYTES,
  type PassSigner,
  passSigner,
  type PassState,
  readRecoveryFile,
  type Recovered,
  recoverPassDeployment,
} from '@trine/sdk/pass';
import { type Command, InvalidArgumentError } from 'commander';

import { parseAddress } from './arguments';
import type { Session } from './session';

type Programs = Partial<Record<Program, Address>>;

export interface PassOptions {
  readonly recovery?: string;
  readonly pass?: Address;
  readonly program?: Programs;
}

export interface Holder {
  readonly trine: Trine;
  readonly pass: PassState;
  readonly signer: PassSigner;
  readonly payer: TransactionSigner;
  readonly payerIsRecoveryKey: boolean;
}

export function withPassOptions(command: Command): Command {
  return command
    .option('--recovery <file>', "the pass's recovery file; --keypair then only pays the fees")
    .option('--pass <address>', 'the pass, if the key owns several', parseAddress)
    .option('--program <name=address>', 'a program, if it is not found', addProgram);
}

function addProgram(text: string, earlier: Programs = {}): Programs {
  const [name = '', address] = text.split('=');
  const program = PROGRAMS.find((it) => it === name.trim().toLowerCase());
  if (program && address) return { ...earlier, [program]: parseAddress(address) };
  throw new InvalidArgumentError(
    `Write it like pass=ADDRESS. The names are ${PROGRAMS.join(', ')}.`,
  );
}

async function readRecovery(session: Session, file: string): Promise<Recovered> {
  // Enough for any encoding of a file within the limit, and for the reader to refuse a larger one.
  const stream = createReadStream(session.path(file), { end: 8 * MAX_RECOVERY_FILE_BYTES });
  const bytes = await buffer(stream).catch((error: NodeJS.ErrnoException) => {
    // The file's text, pasted in place of its path, must not be echoed into a log.
    const shown = /secretKey|^\w{80,}$/.test(file) ? 'that path' : file;
    throw new InputError(`Cannot read a recovery file at ${shown} (${error.code}).`);
  });
  return readRecoveryFile(decodeText(bytes));
}

/** The studio's file knows of later games, so it comes first if it is for the same pass program. */
async function trineOf(
  session: Session,
  clues: { owner: Address; pass: Address | undefined; programs: Programs },
  named: boolean,
): Promise<Trine> {
  if (!named && (await session.hasDeployment())) {
    const trine = await session.trine();
    const { pass } = trine.deployment.addresses;
    if ((clues.programs.pass ?? pass) === pass) return trine;
  }
  const { rpc } = await session.endpoint();
  return session.adopt(await recoverPassDeployment({ rpc, ...clues }));
}

async function onlyPassOf(trine: Trine, wallet: Address): Promise<Address> {
  const [first, ...others] = await findPasses(trine, { wallet });
  if (!first) throw new InputError(`${wallet} owns no pass. Check --keypair, or give --recovery.`);
  if (others.length === 0) return first.address;
  const all = [first, ...others].map(({ address }) => address).join(', ');
  throw new InputError(`${wallet} owns several passes. Choose one with --pass: ${all}.`);
}

export async function holderOf(session: Session, options: PassOptions): Promise<Holder> {
  if (session.options.unsigned) throw new InputError('`trine pass` does not take --unsigned.');
  const file =
    options.recovery === undefined ? undefined : await readRecovery(session, options.recovery);
  const owner = file?.signer ?? (await session.signer());
  const payerIsRecoveryKey = file !== undefined && session.options.keypair === undefined;
  const payer = !file || payerIsRecoveryKey ? owner : await session.signer();

  const programs = { ...file?.programs, ...options.program };
  const clues = { owner: owner.address, pass: options.pass ?? file?.pass, programs };
  const trine = await trineOf(session, clues, options.program !== undefined);
  const address = clues.pass ?? (await onlyPassOf(trine, owner.address));
  const pass = await fetchPass(trine, address);
  if (!pass) throw new InputError(`There is no pass at ${address}. Check the RPC endpoint.`);
  if (!pass.owners.some(({ id }) => id === owner.address)) {
    throw new InputError(`${owner.address} is not an owner of the pass ${address}.`);
  }
  const signer = await passSigner(trine, { pass: address, owner, feePayer: payer });
  return { trine, pass, signer, payer, payerIsRecoveryKey };
}
