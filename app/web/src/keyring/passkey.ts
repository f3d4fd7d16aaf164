import { type Address, getAddressEncoder } from '@solana/kit';
import { SendError } from '@trine/sdk';
import type { Assertion, OwnerKey, Passkey } from '@trine/sdk/pass';
import { shortAddress } from '../kit';

export interface NewPasskey {
  credential: number[];
  publicKey: number[];
}

/** ECDSA on P-256, which is what Solana's precompile checks. */
const ES256 = -7;
const IP_ADDRESS = /^[\d.]+$|^\[/;
const LOOPBACK = /^127\.|^\[::1\]$/;

/** Why this page cannot use a passkey, and an address at which it can. */
export function passkeyProblem(): { reason: string; instead?: string } | undefined {
  const { hostname, href } = location;
  if (IP_ADDRESS.test(hostname)) {
    const reason = 'A passkey needs a site with a name, and this page is at an IP address.';
    const named = Object.assign(new URL(href), { hostname: 'localhost' });
    return LOOPBACK.test(hostname) ? { reason, instead: named.href } : { reason };
  }
  if (!isSecureContext) return { reason: 'A passkey needs a site that uses HTTPS.' };
  if (!('PublicKeyCredential' in window)) return { reason: 'This browser has no passkeys.' };
  return undefined;
}

function randomBytes(length: number): Uint8Array<ArrayBuffer> {
  return crypto.getRandomValues(new Uint8Array(length));
}

function named(credential: readonly number[]): PublicKeyCredentialDescriptor {
  return { type: 'public-key', id: Uint8Array.from(credential) };
}

/** Browsers give one error for a refusal, a timeout and a missing passkey, so as not to tell a site which. */
async function prompt(asking: Promise<Credential | null>): Promise<PublicKeyCredential> {
  const credential = await asking.catch((cause: unknown) => {
    const message =
      cause instanceof DOMException && cause.name === 'InvalidStateError'
        ? 'That device has a passkey for this pass already. Choose another.'
        : 'The passkey prompt was closed, or found no passkey.';
    throw new SendError('rejected', message, { cause });
  });
  if (credential instanceof PublicKeyCredential) return credential;
  throw new SendError('rejected', 'The browser gave no passkey.');
}

/** One that is added to a pass carries the pass's address, by which a new device knows it. */
export async function createPasskey(
  siteName: string,
  adding?: { pass: Address; besides: readonly number[] | undefined },
): Promise<NewPasskey> {
  const name = `${siteName} pass ${adding ? shortAddress(adding.pass) : `of ${new Date().toLocaleDateString()}`}`;
  const id = adding ? Uint8Array.from(getAddressEncoder().encode(adding.pass)) : randomBytes(16);
  const { rawId, response } = await prompt(
    navigator.credentials.create({
      publicKey: {
        rp: { id: location.hostname, name: siteName },
        user: { id, name, displayName: name },
        challenge: randomBytes(32),
        pubKeyCredParams: [{ type: 'public-key', alg: ES256 }],
        authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
        excludeCredentials: adding?.besides ? [named(adding.besides)] : [],
      },
    }),
  );
  const publicKey = (response as AuthenticatorAttestationResponse).getPublicKey();
  if (!publicKey) throw new Error('This device makes a kind of passkey that Solana cannot check.');
  return { credential: [...new Uint8Array(rawId)], publicKey: [...new Uint8Array(publicKey)] };
}

export function ownerKeyOf({ publicKey }: NewPasskey): OwnerKey {
  return { kind: 'passkey', publicKey: Uint8Array.from(publicKey), site: location.hostname };
}

async function assert(
  challenge: Uint8Array,
  credential: readonly number[] | undefined,
  signal?: AbortSignal,
): Promise<{ credential: number[]; assertion: Assertion }> {
  const { rawId, response } = await prompt(
    navigator.credentials.get({
      signal,
      publicKey: {
        rpId: location.hostname,
        challenge: Uint8Array.from(challenge),
        userVerification: 'required',
        allowCredentials: credential ? [named(credential)] : [],
      },
    }),
  );
  const { authenticatorData, clientDataJSON, signature, userHandle } =
    response as AuthenticatorAssertionResponse;
  return {
    credential: [...new Uint8Array(rawId)],
    assertion: {
      authenticatorData: new Uint8Array(authenticatorData),
      clientDataJSON: new Uint8Array(clientDataJSON),
      signature: new Uint8Array(signature),
      userHandle: userHandle && new Uint8Array(userHandle),
    },
  };
}

export function passkeyOf(credential: readonly number[]): Passkey {
  return {
    site: location.hostname,
    sign: async (challenge, signal) => (await assert(challenge, credential, signal)).assertion,
  };
}

/** Lets the player pick any of their passkeys. The random challenge approves nothing. */
export function pickPasskey(): ReturnType<typeof assert> {
  return assert(randomBytes(32), undefined);
}
