// A recovery file holds an owner's key, and all that is needed to find its pass with the studio gone.

import {
  type Address,
  createKeyPairSignerFromBytes,
  createKeyPairSignerFromPrivateKeyBytes,
  getAddressEncoder,
  getBase58Codec,
  isAddress,
  type KeyPairSigner,
} from '@solana/kit';
import { type Deployment, programAddress } from '../deployment';
import { InputError } from '../errors';
import { type Program, PROGRAMS } from '../programs';

export interface Recovered {
  readonly pass: Address;
  readonly signer: KeyPairSigner;
  /** As they were when the file was made. */
  readonly programs: Readonly<Partial<Record<Program, Address>>>;
}

export const MAX_RECOVERY_FILE_BYTES = 16 * 1024;

const ABOUT =
  'Keep this file secret: its key can take everything in the pass. To do so without the site, run: trine pass empty --recovery THIS_FILE --to YOUR_WALLET --url RPC_URL';

/** A new key and its file. Have the file kept first, and then make `address` an owner. */
export async function newRecoveryFile(
  deployment: Deployment,
  pass: Address,
): Promise<{ address: Address; text: string }> {
  const seed = crypto.getRandomValues(new Uint8Array(32));
  const { address } = await createKeyPairSignerFromPrivateKeyBytes(seed);
  const secret = Uint8Array.of(...seed, ...getAddressEncoder().encode(address));
  const file = {
    about: ABOUT,
    version: 1,
    pass,
    programs: Object.fromEntries(PROGRAMS.map((it) => [it, programAddress(deployment, it)])),
    secretKey: getBase58Codec().decode(secret),
  };
  return { address, text: `${JSON.stringify(file, null, 2)}\n` };
}

/** No message quotes the file, since it holds a key. */
export async function readRecoveryFile(text: string): Promise<Recovered> {
  if (text.length > MAX_RECOVERY_FILE_BYTES) throw bad('it is far too large');
  if (text.trim() === '') throw bad('it is empty');
  const { version, pass, programs, secretKey } = Object(parse(text)) as Record<string, unknown>;
  if (typeof secretKey !== 'string') throw bad('it has no "secretKey"');
  if (version !== 1) throw bad('its "version" is not the number 1');
  const named = Object(programs) as Record<string, unknown>;
  const listed = PROGRAMS.filter((it) => it === 'pass' || named[it] !== undefined);
  return {
    pass: addressAt('pass', pass),
    programs: Object.fromEntries(listed.map((it) => [it, addressAt(`programs.${it}`, named[it])])),
    signer: await signerOf(secretKey),
  };
}

function bad(why: string): InputError {
  return new InputError(`This is not a pass's recovery file, or it is damaged: ${why}.`);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw bad('it is not JSON. Use the file as it was downloaded, with its straight quotes');
  }
}

function addressAt(field: string, value: unknown): Address {
  const text = typeof value === 'string' ? value.trim() : '';
  if (isAddress(text)) return text;
  throw bad(`its "${field}" is not a Solana address`);
}

/** The key's second half is its address, which shows any damage. */
async function signerOf(secretKey: string): Promise<KeyPairSigner> {
  try {
    return await createKeyPairSignerFromBytes(getBase58Codec().encode(secretKey.trim()));
  } catch {
    throw bad('its "secretKey" is not a whole key');
  }
}
