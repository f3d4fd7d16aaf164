import {
  type Account,
  type Address,
  getProgramDerivedAddress,
  parseBase64RpcAccount,
} from '@solana/kit';
import { fetchAccounts, fetchRawAccounts } from './accounts';
import { findAddress, inProgram, type Trine } from './client';
import { configAddress } from './config';
import { TrineError } from './errors';
import { type Game, isGame } from './games';
import type { InGame } from './governance';
import type { AccountKind } from './kinds';
import { PROGRAM_TITLES } from './programs';
import { addressSeed } from './seeds';
import { type Action, prepare } from './send/action';
import { getCreateCollectionInstruction, getRefreshUriInstruction } from './shared';
import { gameName } from './site';
import { findTokenAccounts, readTokenAccount, TOKEN_PROGRAM_ADDRESS, tokenAccount } from './tokens';

export const METADATA_PROGRAM_ADDRESS = 'metaqbxxUerdq28cj1RbAWkYQm3ybzjb6a8bt518x1s' as Address;

/**
 * One sort of NFT, whose state is at the PDA `[seed, mint]`. That account is the only proof that
 * an NFT is the game's: anyone can copy a name, a picture and a collection key.
 */
export interface NftKind<T extends object> {
  readonly account: AccountKind<T>;
  readonly seed: string;
}

/** A genuine NFT's state account, with its mint. */
export type Nft<T extends object> = Account<T> & { readonly mint: Address };

export interface HeldToken {
  readonly mint: Address;
  readonly tokenAccount: Address;
}

export function nftStateAddress(
  trine: Trine,
  kind: NftKind<object>,
  mint: Address,
): Promise<Address> {
  return findAddress(trine, kind.account.game, kind.seed, addressSeed(mint));
}

/** The state of each mint, in order, with `null` for any that is not genuine. */
export async function fetchNfts<T extends object>(
  trine: Trine,
  kind: NftKind<T>,
  mints: readonly Address[],
): Promise<(Nft<T> | null)[]> {
  const addresses = await Promise.all(mints.map((mint) => nftStateAddress(trine, kind, mint)));
  const states = await fetchAccounts(trine, kind.account, addresses);
  return mints.map((mint, index) => (states[index] ? { ...states[index], mint } : null));
}

/** One NFT's state. Throws for a lookalike. */
export async function fetchNft<T extends object>(
  trine: Trine,
  kind: NftKind<T>,
  mint: Address,
): Promise<Nft<T>> {
  const [nft] = await fetchNfts(trine, kind, [mint]);
  if (nft) return nft;
  const { game, name } = kind.account;
  const title = isGame(game) ? gameName(trine.deployment, game) : PROGRAM_TITLES[game];
  const what = `${title} ${name.toLowerCase()}`;
  throw new TrineError('not-found', `${mint} is not a genuine ${what}.`);
}

async function singleTokens(trine: Trine, owner: Address): Promise<HeldToken[]> {
  const { value } = await trine.rpc
    .getTokenAccountsByOwner(
      owner,
      { programId: TOKEN_PROGRAM_ADDRESS },
      { commitment: 'confirmed', encoding: 'base64' },
    )
    .send();
  return value.flatMap(({ pubkey, account }) => {
    const held = readTokenAccount(parseBase64RpcAccount(pubkey, account));
    return held?.amount === 1n ? [{ mint: held.mint, tokenAccount: pubkey }] : [];
  });
}

/** The genuine NFTs of one sort in a wallet. Those that the game holds in escrow are not in it. */
export async function walletNfts<T extends object>(
  trine: Trine,
  kind: NftKind<T>,
  owner: Address,
): Promise<(Nft<T> & HeldToken)[]> {
  const held = await singleTokens(trine, owner);
  const nfts = await fetchNfts(
    trine,
    kind,
    held.map(({ mint }) => mint),
  );
  return held.flatMap((token, index) => (nfts[index] ? [{ ...nfts[index], ...token }] : []));
}

/** The token account in which `owner` holds an NFT, which need not be the associated one. */
export async function heldNftAccount(
  trine: Trine,
  owner: Address,
  mint: Address,
): Promise<Address> {
  const usual = await tokenAccount(owner, nftToken(mint));
  const held = readTokenAccount((await fetchRawAccounts(trine, [usual]))[0]);
  if (held?.owner === owner && held.amount === 1n) return usual;
  const [fullest] = await findTokenAccounts(trine, owner, mint);
  if (fullest?.amount === 1n) return fullest.address;
  throw new TrineError('not-found', `This wallet does not hold the NFT ${mint}.`);
}

/** An NFT, as the token helpers take it. */
export function nftToken(mint: Address): { address: Address; program: Address } {
  return { address: mint, program: TOKEN_PROGRAM_ADDRESS };
}

async function metaplexAddress(mint: Address, ...suffix: string[]): Promise<Address> {
  const programAddress = METADATA_PROGRAM_ADDRESS;
  const seeds = ['metadata', addressSeed(programAddress), addressSeed(mint), ...suffix];
  return (await getProgramDerivedAddress({ programAddress, seeds }))[0];
}

export function metadataAddress(mint: Address): Promise<Address> {
  return metaplexAddress(mint);
}

export function editionAddress(mint: Address): Promise<Address> {
  return metaplexAddress(mint, 'edition');
}

/** The mint of the game's collection NFT. */
export function collectionAddress(trine: Trine, game: Game): Promise<Address> {
  return findAddress(trine, game, 'collection');
}

/** The token account that holds an NFT while the game has it. */
export function escrowAddress(trine: Trine, game: Game, mint: Address): Promise<Address> {
  return findAddress(trine, game, 'escrow', addressSeed(mint));
}

export type NftAccounts = Record<'nftToken' | 'nftMetadata' | 'nftEdition', Address>;
export type CollectionAccounts = Record<
  'collectionMint' | 'collectionMetadata' | 'collectionEdition',
  Address
>;

async function nftAccounts(owner: Address, mint: Address): Promise<NftAccounts> {
  return {
    nftToken: await tokenAccount(owner, nftToken(mint)),
    nftMetadata: await metadataAddress(mint),
    nftEdition: await editionAddress(mint),
  };
}

/** The accounts that a generated instruction needs to mint `mint` to `owner`. Spread them in. */
export async function mintNftAccounts(
  trine: Trine,
  game: Game,
  owner: Address,
  mint: Address,
): Promise<NftAccounts & CollectionAccounts> {
  const collectionMint = await collectionAddress(trine, game);
  return {
    ...(await nftAccounts(owner, mint)),
    collectionMint,
    collectionMetadata: await metadataAddress(collectionMint),
    collectionEdition: await editionAddress(collectionMint),
  };
}

/** The accounts that a generated instruction needs to burn `owner`'s NFT. Spread them in. */
export async function burnNftAccounts(
  trine: Trine,
  game: Game,
  owner: Address,
  mint: Address,
): Promise<NftAccounts & Pick<CollectionAccounts, 'collectionMetadata'>> {
  return {
    ...(await nftAccounts(owner, mint)),
    nftToken: await heldNftAccount(trine, owner, mint),
    collectionMetadata: await metadataAddress(await collectionAddress(trine, game)),
  };
}

/** Mints the game's collection NFT. The migration does this once. */
export async function createCollection(trine: Trine, { game, signer }: InGame): Promise<Action> {
  const config = await configAddress(trine, game);
  const collectionMint = await collectionAddress(trine, game);
  const instruction = getCreateCollectionInstruction(
    { payer: signer, config, collectionMint, ...(await nftAccounts(config, collectionMint)) },
    inProgram(trine, game),
  );
  const label = `${gameName(trine.deployment, game)}: create the collection`;
  return prepare(trine, { label, payer: signer, instructions: [instruction] });
}

/** Points an NFT at the game's current base URI. Anyone may. */
export async function refreshUri(
  trine: Trine,
  { game, signer, mint }: InGame & { readonly mint: Address },
): Promise<Action> {
  const instruction = getRefreshUriInstruction(
    { config: await configAddress(trine, game), nftMetadata: await metadataAddress(mint) },
    inProgram(trine, game),
  );
  return prepare(trine, {
    label: "Refresh the NFT's URI",
    payer: signer,
    instructions: [instruction],
  });
}

/** The NFTs in a wallet, together with those that the game holds for it. */
export async function ownedNfts<T extends { mint: Address }>(
  trine: Trine,
  kind: NftKind<T>,
  owner: Address,
  escrowed: Promise<Account<T>[]>,
): Promise<Nft<T>[]> {
  const [held, kept] = await Promise.all([walletNfts(trine, kind, owner), escrowed]);
  // One that moves between the two reads is in both.
  const all = [...held, ...kept.map((it) => ({ ...it, mint: it.data.mint }))];
  return [...new Map(all.map((it) => [it.mint, it])).values()];
}
