import {
  findAssociatedTokenPda,
  getCreateAssociatedTokenIdempotentInstruction,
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
import type { Address, EncodedAccount, Instruction, TransactionSigner } from '@solana/kit';
import { fetchRawAccounts } from './accounts';
import { formatTokens } from './amounts';
import type { Trine } from './client';
import type { DeployedToken, Token } from './deployment';
import { InputError, TrineError } from './errors';
import { type Action, prepare } from './send/action';

export { TOKEN_PROGRAM_ADDRESS };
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
  if (known) return known;
  const { decimals, program } = await fetchMint(trine, address);
  return { address, symbol: `${address.slice(0, 4)}…${address.slice(-4)}`, decimals, program };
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
  const seeds = { owner, mint: token.address, tokenProgram: token.program };
  return (await findAssociatedTokenPda(seeds))[0];
}

/** What the token account at `address` holds, or 0 if there is none. */
export async function vaultBalance(trine: Pick<Trine, 'rpc'>, address: Address): Promise<bigint> {
  const [account] = await fetchRawAccounts(trine, [address]);
  return readTokenAccount(account)?.amount ?? 0n;
}

/** What `owner`'s associated token account holds, or 0 if there is none. */
export async function tokenBalance(trine: Trine, owner: Address, token: MintOf): Promise<bigint> {
  return vaultBalance(trine, await tokenAccount(owner, token));
}

export async function solBalance(trine: Pick<Trine, 'rpc'>, owner: Address): Promise<bigint> {
  return (await trine.rpc.getBalance(owner, { commitment: 'confirmed' }).send()).value;
}

/** Refuses, with both figures, unless `owner` can pay `amount`. */
export async function requireBalance(
  trine: Trine,
  owner: Address,
  token: Token,
  amount: bigint,
): Promise<void> {
  const balance = await tokenBalance(trine, owner, token);
  if (balance >= amount) return;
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
  return getCreateAssociatedTokenIdempotentInstruction({
    payer,
    ata: await tokenAccount(owner, token),
    owner,
    mint: token.address,
    tokenProgram: token.program,
  });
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
  const mintTo = getMintToCheckedInstruction(
    {
      mint: token.address,
      token: await tokenAccount(to, token),
      mintAuthority: signer,
      amount,
      decimals: token.decimals,
    },
    { programAddress: token.program },
  );
  return prepare(trine, {
    label: `Mint ${formatTokens(amount, token)}`,
    payer: signer,
    instructions: [await openTokenAccount(signer, to, token), mintTo],
  });
}

export async function transferTokens(trine: Trine, move: TokenMove): Promise<Action> {
  const { signer, token, to, amount } = move;
  const transfer = getTransferCheckedInstruction(
    {
      source: await tokenAccount(signer.address, token),
      mint: token.address,
      destination: await tokenAccount(to, token),
      authority: signer,
      amount,
      decimals: token.decimals,
    },
    { programAddress: token.program },
  );
  return prepare(trine, {
    label: `Send ${formatTokens(amount, token)}`,
    payer: signer,
    instructions: [await openTokenAccount(signer, to, token), transfer],
  });
}
