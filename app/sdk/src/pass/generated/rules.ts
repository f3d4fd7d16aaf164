// Generated from crates/rules-wasm by `npm run generate`. Do not edit.

import type * as kit from '@solana/kit';
import { rule } from '../../rules/call';
import type * as client from './index';

export const actionDigest = rule<
  [calls: kit.ReadonlyUint8Array, addresses: readonly kit.Address[]],
  Uint8Array
>('pass', 'action_digest');

export const approvalChallenge = rule<
  [
    program: kit.Address,
    pass: kit.Address,
    counter: bigint,
    expiresAt: bigint,
    actions: readonly kit.ReadonlyUint8Array[],
  ],
  Uint8Array
>('pass', 'approval_challenge');

export const checkSessionLength = rule<[expiresAt: bigint, now: bigint], null>(
  'pass',
  'check_session_length',
);

export const clientDataStart = rule<[], string>('pass', 'client_data_start');

/** The names of the instructions that a session can be given, in the order of a grant's bits. */
export const everydayInstructions = rule<[game: client.GameKindArgs], string[]>(
  'pass',
  'everyday_instructions',
);

/** What the address of a pass that this key founds derives from. */
export const fingerprint = rule<[identity: client.IdentityArgs], Uint8Array>('pass', 'fingerprint');

export const isEveryday = rule<[game: client.GameKindArgs, data: kit.ReadonlyUint8Array], boolean>(
  'pass',
  'is_everyday',
);

/** How many actions one passkey signature can approve. */
export const maxApprovedActions = rule<[], number>('pass', 'max_approved_actions');

export const maxOwners = rule<[], number>('pass', 'max_owners');

export const precompileHeader = rule<[messageLen: number], Uint8Array>('pass', 'precompile_header');
