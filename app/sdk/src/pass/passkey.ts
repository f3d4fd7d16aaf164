// WebAuthn assertions, and the instruction in which the secp256r1 precompile checks one.

import { p256 } from '@noble/curves/nist.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Address, getBase64Decoder, type Instruction } from '@solana/kit';
import { InputError } from '../errors';
import { clientDataStart, precompileHeader } from './generated/rules';
import { siteHash } from './identity';
import type { Assertion, OwnerKey, Passkey } from './types';

export const SECP256R1_PROGRAM_ADDRESS = 'Secp256r1SigVerify1111111111111111111111111' as Address;

/** A challenge in base64url, and its closing quote. */
const CHALLENGE_CHARACTERS = 44;
const PRESENT_AND_VERIFIED = 0b101;

function messageOf({
  authenticatorData,
  clientDataJSON,
}: Omit<Assertion, 'signature'>): Uint8Array {
  return concatBytes(authenticatorData, sha256(clientDataJSON));
}

/** The precompile takes only the lower of a signature's two forms, and authenticators give either. */
function lowSignature({ signature }: Assertion): ReturnType<typeof p256.Signature.fromBytes> {
  try {
    const { r, s } = p256.Signature.fromBytes(signature, 'der');
    const other = p256.Point.Fn.neg(s);
    return new p256.Signature(r, other < s ? other : s);
  } catch (cause) {
    throw new InputError("The passkey's answer is not an ES256 signature.", { cause });
  }
}

/** The two compressed keys that could have made an assertion. A browser does not say which did. */
export function possibleSigners(assertion: Assertion): Uint8Array[] {
  const [signature, hash] = [lowSignature(assertion), sha256(messageOf(assertion))];
  return [0, 1].map((bit) => signature.addRecoveryBit(bit).recoverPublicKey(hash).toBytes(true));
}

export function precompileInstruction(assertion: Assertion, publicKey: Uint8Array): Instruction {
  const [message, signature] = [messageOf(assertion), lowSignature(assertion).toBytes('compact')];
  const header = Uint8Array.from(precompileHeader(message.length));
  return {
    programAddress: SECP256R1_PROGRAM_ADDRESS,
    data: concatBytes(header, publicKey, signature, message),
  };
}

/** What follows the challenge in the client data. The program writes the rest itself. */
export function clientDataEnd({ clientDataJSON }: Assertion): Uint8Array {
  return clientDataJSON.slice(clientDataStart().length + CHALLENGE_CHARACTERS);
}

export interface SoftwarePasskey extends Passkey {
  readonly key: OwnerKey;
  /** How often it has been asked to sign. */
  readonly prompts: number;
}

/** A passkey in memory that answers as a browser does, for demos and tests. */
export function softwarePasskey(site: string): SoftwarePasskey {
  const { secretKey, publicKey } = p256.keygen();
  const passkey = {
    site,
    key: { kind: 'passkey', publicKey, site } as const,
    prompts: 0,
    sign(bytes: Uint8Array): Promise<Assertion> {
      passkey.prompts++;
      const base64 = getBase64Decoder().decode(bytes);
      const challenge = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
      const [type, origin] = ['webauthn.get', `https://${site}`];
      const signed = {
        authenticatorData: Uint8Array.of(...siteHash(site), PRESENT_AND_VERIFIED, 0, 0, 0, 0),
        clientDataJSON: utf8ToBytes(
          JSON.stringify({ type, challenge, origin, crossOrigin: false }),
        ),
      };
      const signature = p256.sign(messageOf(signed), secretKey, { format: 'der', lowS: false });
      return Promise.resolve({ ...signed, signature });
    },
  };
  return passkey;
}
