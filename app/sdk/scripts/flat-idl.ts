// Anchor's client derives an account only from others in its own group. With the groups dissolved,
// the same accounts stand in the same order, and the IDL can say how to derive more of them.

import { ASSOCIATED_TOKEN_PROGRAM_ADDRESS } from '@solana-program/token';
import { type Address, getAddressEncoder } from '@solana/kit';

type Seed = { kind: 'const'; value: number[] } | { kind: 'account'; path: string | undefined };

interface Pda {
  readonly seeds: readonly Seed[];
  readonly program?: Seed;
}

interface Account {
  readonly name: string;
  readonly address?: Address;
  readonly pda?: Pda;
  readonly accounts?: readonly Account[];
}

export interface GroupedIdl {
  readonly instructions: readonly {
    readonly name: string;
    readonly accounts: readonly Account[];
  }[];
}

export function flatten(idl: GroupedIdl): GroupedIdl {
  const instructions = idl.instructions.map((instruction) => {
    const all = leaves(instruction.accounts);
    // Two accounts of one name need their groups.
    if (new Set(all.map(({ name }) => name)).size < all.length) return instruction;
    const hints = hintsAmong(all);
    const accounts = all.map((it) => {
      const pda = it.pda ?? hints[it.name];
      const isComplete = pda?.seeds.every((seed) => seed.kind !== 'account' || seed.path);
      return isComplete ? { ...it, pda } : it;
    });
    return { ...instruction, accounts };
  });
  return { ...idl, instructions };
}

function leaves(accounts: readonly Account[]): Account[] {
  return accounts.flatMap((it) => (it.accounts ? leaves(it.accounts) : it));
}

/** By account name. A seed has no path if the instruction lacks the account that it needs. */
function hintsAmong(accounts: readonly Account[]): Record<string, Pda | undefined> {
  const firstOf = (...names: string[]): Seed => ({
    kind: 'account',
    path: names.find((name) => accounts.some((it) => it.name === name)),
  });
  const wallet = firstOf('owner', 'depositor', 'buyer', 'funder', 'wallet');
  const nft = firstOf('nft_mint', 'driver_mint', 'counter_mint', 'mint', 'collection_mint');
  const tokens = (program: string, mint: Seed): Pda => ({
    seeds: [wallet, firstOf(program), mint],
    program: addressSeed(ASSOCIATED_TOKEN_PROGRAM_ADDRESS),
  });
  const metaplex = accounts.find(({ name }) => name === 'metadata_program')?.address;
  const metadata = (...more: Seed[]): Pda | undefined =>
    metaplex && {
      seeds: [textSeed('metadata'), addressSeed(metaplex), nft, ...more],
      program: addressSeed(metaplex),
    };
  return {
    card: { seeds: [textSeed('card'), firstOf('nft_mint')] },
    player: { seeds: [textSeed('player'), firstOf('wallet')] },
    nft_token: tokens('nft_token_program', nft),
    nft_metadata: metadata(),
    nft_edition: metadata(textSeed('edition')),
    counter_token: tokens('token_program', firstOf('counter_mint')),
    wallet_tokens: tokens('token_program', firstOf('currency_mint')),
    source: tokens('currency_token_program', firstOf('currency_mint')),
    bridged_token: tokens('bridged_token_program', firstOf('bridged_mint')),
    native_token: tokens('token_program', firstOf('native_mint')),
  };
}

function textSeed(text: string): Seed {
  return { kind: 'const', value: [...Buffer.from(text)] };
}

function addressSeed(address: Address): Seed {
  return { kind: 'const', value: [...getAddressEncoder().encode(address)] };
}
