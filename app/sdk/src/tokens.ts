import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { getCreateAccountWithSeedInstruction } from '@solana-program/system';
import {
  ASSOCIATED_TOKEN_PROGRAM_ADDRESS,
  getCreateAssociatedTokenIdempotentInstruction,
  getInitializeAccount3Instruction,
  getMintDecoder,
  getMintSize,
  getMintToCheckedInstruction,
  getTokenDecoder,
  getTokenSize,
  getTransferCheckedInstruction,
  type Mint,
  type Token as TokenAccountData,
  TOKEN_PROGRAM_ADDRESS,
} from '@solana-program/token';
import {
  type Address,
  createAddressWithSeed,
  type EncodedAccount,
  type Instruction,
  parseBase64RpcAccount,
  type TransactionSigner,
} from '@solana/kit';
import { fetchRawAccounts } from './accounts';
import { formatTokens } from './amounts';
import type { Trine } from './client';
import type { DeployedToken, Token } from './deployment';
import { derive } from './derive';
import { InputError, TrineError } from './errors';
import { addressSeed } from './seeds';
import { type Action, prepare } from './send/action';
import { once } from './send/usage';

export { ASSOCIATED_TOKEN_PROGRAM_ADDRESS, TOKEN_PROGRAM_ADDRESS };
export const TOKEN_2022_PROGRAM_ADDRESS = 'TokenzQdBNbLqP5VEhdkAS6EPFLC1PHnBqCXEpPxuEb' as Address;

type MintOf = Pick<Token, 'address' | 'program'>;
type RawAccount = Pick<EncodedAccount, 'data' | 'programAddress'>;

/** Token-2022 tells extended mints and accounts apart by the byte after the base account. */
const ACCOUNT_TYPE = { mint: 1, account: 2 };

function isTokenData({ data, programAddress }: RawAccount, size: number, type: number): boolean {
  if (programAddress === TOKEN_PROGRAM_ADDRESS) return data.length === size;
  if (programAddress !== TOKEN_2022_PROGRAM_ADDRESS) return false;
  return data.length === size || data[getTokenSize()] === type;
}

/** A token account's contents under either token program, or `null` for any other account. */
export function readTokenAccount(account: RawAccount | null | undefined): TokenAccountData | null {
  if (!account || !isTokenData(account, getTokenSize(), ACCOUNT_TYPE.account)) return null;
  return getTokenDecoder().decode(account.data);
}

/** A mint's contents under either token program, or `null` for any other account. */
export function readMint(account: RawAccount | null | undefined): Mint | null {
  if (!account || !isTokenData(account, getMintSize(), ACCOUNT_TYPE.mint)) return null;
  return getMintDecoder().decode(account.data);
}

/** One of the deployment's tokens, by symbol in any letter case. */
export function tokenBySymbol(trine: Trine, symbol: string): DeployedToken {
  const tokens = Object.values(trine.deployment.mints);
  const token = tokens.find((it) => it.symbol.toLowerCase() === symbol.trim().toLowerCase());
  if (token) return token;
  const known = tokens.map((it) => it.symbol).join(', ') || 'none';
  throw new InputError(`This deployment has no token called ${symbol}. It has: ${known}.`);
}

/** Describes a mint. One that the deployment does not name gets a short address as its symbol. */
export async function fetchToken(trine: Trine, address: Address): Promise<Token> {
  const known = Object.values(trine.deployment.mints).find((token) => token.address === address);
  return known ?? describeMint(trine, address, await fetchMint(trine, address));
}

/** `fetchToken`, for a mint that has been read. */
export function describeMint(
  { deployment }: Pick<Trine, 'deployment'>,
  address: Address,
  { decimals, program }: Pick<Token, 'decimals' | 'program'>,
): Token {
  const known = Object.values(deployment.mints).find((token) => token.address === address);
  const symbol = `${address.slice(0, 4)}…${address.slice(-4)}`;
  return known ?? { address, symbol, decimals, program };
}

/** A mint as it is now: its supply, decimals and authorities. */
export async function fetchMint(
  trine: Pick<Trine, 'rpc'>,
  address: Address,
): Promise<Mint & { readonly program: Address }> {
  const [account] = await fetchRawAccounts(trine, [address]);
  const mint = readMint(account);
  if (!account || !mint) throw new TrineError('not-found', `There is no mint at ${address}.`);
  return { ...mint, program: account.programAddress };
}

/** The address of `owner`'s associated token account. */
export async function tokenAccount(owner: Address, token: MintOf): Promise<Address> {
  const seeds = [owner, token.program, token.address].map(addressSeed);
  return derive(ASSOCIATED_TOKEN_PROGRAM_ADDRESS, seeds);
}

/** What the token account at `address` holds, or 0 if there is none. */
export async function vaultBalance(trine: Pick<Trine, 'rpc'>, address: Address): Promise<bigint> {
  const [account] = await fetchRawAccounts(trine, [address]);
  return readTokenAccount(account)?.amount ?? 0n;
}

interface Holding {
  readonly address: Address;
  readonly amount: bigint;
}

/** All of `owner`'s accounts for a mint, fullest first. */
export async function findTokenAccounts(
  trine: Pick<Trine, 'rpc'>,
  owner: Address,
  mint: Address,
): Promise<Holding[]> {
  const { value } = await trine.rpc
    .getTokenAccountsByOwner(owner, { mint }, { commitment: 'confirmed', encoding: 'base64' })
    .send();
  return value
    .map(({ pubkey, account }) => ({
      address: pubkey,
      amount: readTokenAccount(parseBase64RpcAccount(pubkey, account))?.amount ?? 0n,
    }))
    .sort((a, b) => Number(b.amount - a.amount) || (a.address < b.address ? -1 : 1));
}

/**
 * The account that `owner` uses for a token: the associated one, which may not exist yet. SPL Token
 * lets an owner sign that one over for good. Then it is the owner's fullest, or `null` with none.
 */
async function usedAccount(trine: Trine, owner: Address, token: MintOf): Promise<Holding | null> {
  const address = await tokenAccount(owner, token);
  const held = readTokenAccount((await fetchRawAccounts(trine, [address]))[0]);
  if (!held || held.owner === owner) return { address, amount: held?.amount ?? 0n };
  return (await findTokenAccounts(trine, owner, token.address))[0] ?? null;
}

/** What `owner`'s associated token account, or the one that stands in for it, holds. */
export async function tokenBalance(trine: Trine, owner: Address, token: MintOf): Promise<bigint> {
  return (await usedAccount(trine, owner, token))?.amount ?? 0n;
}

export async function solBalance(trine: Pick<Trine, 'rpc'>, owner: Address): Promise<bigint> {
  return (await trine.rpc.getBalance(owner, { commitment: 'confirmed' }).send()).value;
}

/** Refuses, with both figures, unless `owner` can pay `amount`. Gives the account to pay from. */
export async function requireBalance(
  trine: Trine,
  owner: Address,
  token: Token,
  amount: bigint,
): Promise<Address> {
  const held = await usedAccount(trine, owner, token);
  const balance = held?.amount ?? 0n;
  if (balance >= amount) return held?.address ?? tokenAccount(owner, token);
  throw new TrineError(
    'insufficient-tokens',
    `This costs ${formatTokens(amount, token)}, and the wallet has ${formatTokens(balance, token)}.`,
  );
}

/** An instruction that creates `owner`'s associated token account unless it exists. */
export async function openTokenAccount(
  payer: TransactionSigner,
  owner: Address,
  token: MintOf,
): Promise<Instruction> {
  const ata = await tokenAccount(owner, token);
  const accounts = { payer, ata, owner, mint: token.address, tokenProgram: token.program };
  return once(getCreateAssociatedTokenIdempotentInstruction(accounts), `open ${ata}`);
}

export interface Receiving {
  readonly address: Address;
  /** Put these first. They create the account if need be. */
  readonly opening: Instruction[];
}

/**
 * Where to pay `owner` a token or an NFT: the associated account or, if that now belongs to someone
 * else, another of the owner's. `payer` pays the rent of a new one.
 */
export async function receivingAccount(
  trine: Trine,
  payer: TransactionSigner,
  owner: Address,
  token: MintOf,
): Promise<Receiving> {
  const used = (await usedAccount(trine, owner, token))?.address;
  if (used === (await tokenAccount(owner, token))) {
    return { address: used, opening: [await openTokenAccount(payer, owner, token)] };
  }
  if (used) return { address: used, opening: [] };

  // An address from a seed needs no second signer, and nobody can fund a random one beforehand.
  const [seed, space] = [bytesToHex(randomBytes(8)), BigInt(getTokenSize())];
  const { address: mint, program: programAddress } = token;
  const base = payer.address;
  const address = await createAddressWithSeed({ baseAddress: base, programAddress, seed });
  const amount = await trine.rpc.getMinimumBalanceForRentExemption(space).send();
  const creation = { payer, newAccount: address, baseAccount: payer, base, seed, amount, space };
  return {
    address,
    opening: [
      getCreateAccountWithSeedInstruction({ ...creation, programAddress }),
      getInitializeAccount3Instruction({ account: address, mint, owner }, { programAddress }),
    ],
  };
}

export interface TokenMove {
  readonly signer: TransactionSigner;
  readonly token: Token;
  /** The receiving wallet. Its token account is created if need be. */
  readonly to: Address;
  readonly amount: bigint;
}

/** Mints tokens. The signer must be the mint's authority, as a studio is for its test mints. */
export async function mintTokens(trine: Trine, move: TokenMove): Promise<Action> {
  const { signer, token, to, amount } = move;
  const { address, opening } = await receivingAccount(trine, signer, to, token);
  const mintTo = getMintToCheckedInstruction(
    {
      mint: token.address,
      token: address,
      mintAuthority: signer,
      amount,
      decimals: token.decimals,
    },
    { programAddress: token.program },
  );
  return prepare(trine, {
    label: `Mint ${formatTokens(amount, token)}`,
    payer: signer,
    instructions: [...opening, mintTo],
  });
}

export async function transferTokens(trine: Trine, move: TokenMove): Promise<Action> {
  const { signer, token, to, amount } = move;
  const source = await usedAccount(trine, signer.address, token);
  const { address, opening } = await receivingAccount(trine, signer, to, token);
  const transfer = getTransferCheckedInstruction(
    {
      source: source?.address ?? (await tokenAccount(signer.address, token)),
      mint: token.address,
      destination: address,
      authority: signer,
      amount,
      decimals: token.decimals,
    },
    { programAddress: token.program },
  );
  return prepare(trine, {
    label: `Send ${formatTokens(amount, token)}`,
    payer: signer,
    instructions: [...opening, transfer],
  });
}
