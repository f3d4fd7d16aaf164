import type { Address, ReadonlyUint8Array, TransactionSigner } from '@solana/kit';
import type { Token } from '../deployment';
import type { Game } from '../games';
import type { Sponsor } from '../send/courier';

/** What `navigator.credentials.get` answers with. */
export interface Assertion {
  readonly authenticatorData: Uint8Array;
  readonly clientDataJSON: Uint8Array;
  /** In DER, as the browser gives it. */
  readonly signature: Uint8Array;
  /** For a passkey that was added to a pass, make this the 32 bytes of the pass's address. */
  readonly userHandle?: Uint8Array | null;
}

/** An ES256 passkey. Each `sign` is one prompt, and must require user verification. */
export interface Passkey {
  /** The relying party's id, such as `play.example.com`. */
  readonly site: string;
  sign(challenge: Uint8Array, abortSignal?: AbortSignal): Promise<Assertion>;
}

/** A key that can be made an owner. The program treats a recovery key as it does a wallet. */
export type OwnerKey =
  | { readonly kind: 'wallet' | 'recovery'; readonly address: Address }
  | {
      readonly kind: 'passkey';
      /** A P-256 point, compressed or not, or the SPKI bytes that `getPublicKey()` gives. */
      readonly publicKey: ReadonlyUint8Array;
      readonly site: string;
    };

/** An owner, as the pass lists it. */
export type PassOwner = {
  /** What `removeOwner` takes: a wallet's address, or a passkey's x coordinate in base 58. */
  readonly id: Address;
  readonly addedAt: bigint;
} & (
  | { readonly kind: 'wallet' | 'recovery'; readonly address: Address }
  | {
      readonly kind: 'passkey';
      /** Compressed. */
      readonly publicKey: ReadonlyUint8Array;
      /** The SHA-256 of its site. */
      readonly siteHash: ReadonlyUint8Array;
    }
);

export interface TokenAmount {
  readonly token: Token;
  readonly amount: bigint;
}

/** What an owner allows a session. */
export interface SessionTerms {
  readonly games: readonly Game[];
  /** Real seconds from now, up to 30 days. */
  readonly seconds: number;
  /** The most SOL, for rent and deposits. */
  readonly lamports: bigint;
  /** The most of each token. It can spend no other. */
  readonly tokens: readonly TokenAmount[];
  /** Narrows a game to these of its everyday instructions, by their names in the IDL. */
  readonly only?: Readonly<Partial<Record<Game, readonly string[]>>>;
}

export interface Allowance {
  readonly cap: bigint;
  /** Every payment counts, and no refund takes one back. */
  readonly spent: bigint;
}

export interface PassSession {
  readonly key: Address;
  /** `revoked`: an owner was removed after it opened. `revokeSession` returns the rent of any. */
  readonly state: 'open' | 'expired' | 'revoked';
  readonly openedAt: bigint;
  readonly expiresAt: bigint;
  readonly games: readonly Game[];
  /** What it may send in each game, by the names in the IDL. */
  readonly instructions: Readonly<Partial<Record<Game, readonly string[]>>>;
  readonly lamports: Allowance;
  readonly tokens: readonly (Allowance & { readonly token: Token })[];
}

export interface PassState {
  /** The player's address in every game, which holds the SOL and owns the token accounts. */
  readonly address: Address;
  readonly owners: readonly PassOwner[];
  /** Newest first. */
  readonly sessions: readonly PassSession[];
}

/** One token account of a pass. */
export interface PassHolding extends TokenAmount {
  readonly account: Address;
  /** Its mint has no decimals and a supply of one. */
  readonly nft: boolean;
  /** It cannot move. A Driver is frozen for good. */
  readonly frozen: boolean;
}

/** What is in a pass. What a game holds for it is in `listExitSteps`. */
export interface PassAssets {
  readonly lamports: bigint;
  /** Empty accounts too, since they hold rent. */
  readonly holdings: readonly PassHolding[];
}

export interface FoundPass {
  readonly address: Address;
  /** The owner that was looked for. */
  readonly owner: PassOwner;
  /**
   * The key made this pass, or the passkey names it. Anyone can list another's key as an owner of
   * their own pass, so show the other owners of any other before the player puts assets in it.
   */
  readonly recognized: boolean;
}

/** The keys at hand for a pass, and who pays its fees. */
export interface PassKeys {
  readonly pass: Address;
  /** Signs everyday actions, with no prompt. */
  readonly session?: TransactionSigner;
  /** Asked for whatever the session cannot do: a wallet, a recovery key or a passkey. */
  readonly owner?: TransactionSigner | Passkey;
  /** Pays the fees, and fronts the SOL that the pass lacks. */
  readonly sponsor?: Sponsor;
  /** With no sponsor, pays the fees. By default the key that signs does, and for a passkey the session's. */
  readonly feePayer?: TransactionSigner;
}
