import {
  type Account,
  type Address,
  type Base64EncodedBytes,
  containsBytes,
  decodeAccount,
  type EncodedAccount,
  fetchEncodedAccounts,
  getAddressEncoder,
  getBase64Decoder,
  getBase64Encoder,
  getI64Decoder,
  type GetProgramAccountsMemcmpFilter,
  getU64Decoder,
  parseBase64RpcAccount,
  type ReadonlyUint8Array,
} from '@solana/kit';
import { programOf, type Trine } from './client';
import { TrineError } from './errors';
import { type BytesAt, fromIndex } from './indexed/source';
import type { AccountKind } from './kinds';
import { type Program, PROGRAM_TITLES } from './programs';

export type { BytesAt };

type Reading = Pick<Trine, 'rpc' | 'index' | 'indexFirst'>;

const CLOCK_SYSVAR = 'SysvarC1ock11111111111111111111111111111111' as Address;
const CLOCK_TIMESTAMP_OFFSET = 32;
const ACCOUNTS_PER_REQUEST = 100;

/** The Unix time that the programs see. Deadlines follow it, not this machine's clock. */
export async function chainTime(trine: Reading): Promise<bigint> {
  return (await chainClock(trine)).time;
}

/** The chain's time, with the slot that it belongs to. */
export async function chainClock(trine: Reading): Promise<{ slot: bigint; time: bigint }> {
  const indexed = trine.indexFirst && (await fromIndex(trine, (index) => index.clock?.()));
  if (indexed) return { slot: indexed.slot, time: indexed.value };
  const [clock] = await fetchRawAccounts(trine, [CLOCK_SYSVAR]);
  if (!clock) throw new TrineError('rpc', 'The RPC server did not return the clock.');
  return {
    slot: getU64Decoder().decode(clock.data),
    time: getI64Decoder().decode(clock.data, CLOCK_TIMESTAMP_OFFSET),
  };
}

/** Any number of accounts, undecoded and in order, with `null` for each that does not exist. */
export async function fetchRawAccounts(
  trine: Pick<Trine, 'rpc'>,
  addresses: readonly Address[],
): Promise<(EncodedAccount | null)[]> {
  const accounts: (EncodedAccount | null)[] = [];
  for (let from = 0; from < addresses.length; from += ACCOUNTS_PER_REQUEST) {
    const batch = addresses.slice(from, from + ACCOUNTS_PER_REQUEST);
    const found = await fetchEncodedAccounts(trine.rpc, batch, { commitment: 'confirmed' });
    accounts.push(...found.map((account) => (account.exists ? account : null)));
  }
  return accounts;
}

async function indexedAccounts(
  trine: Trine,
  program: Address,
  addresses: readonly Address[],
  length?: number,
): Promise<(EncodedAccount | null)[] | undefined> {
  if (!trine.indexFirst || addresses.length === 0) return undefined;
  return (await fromIndex(trine, (index) => index.accounts(program, addresses, length)))?.value;
}

/** Accounts in order, with `null` wherever the game's program owns no account of this kind. */
export async function fetchAccounts<T extends object>(
  trine: Trine,
  kind: AccountKind<T>,
  addresses: readonly Address[],
): Promise<(Account<T> | null)[]> {
  const program = programOf(trine, kind.game);
  const decoder = kind.decoder();
  const indexed = await indexedAccounts(trine, program, addresses);
  return (indexed ?? (await fetchRawAccounts(trine, addresses))).map((account) =>
    account?.programAddress === program && containsBytes(account.data, kind.discriminator, 0)
      ? decodeAccount(account, decoder)
      : null,
  );
}

/** The first `length` bytes of up to 100 of a program's accounts, with `null` for any that is missing. */
export async function fetchAccountHeads(
  trine: Trine,
  program: Program,
  addresses: readonly Address[],
  length: number,
): Promise<(ReadonlyUint8Array | null)[]> {
  const indexed = await indexedAccounts(trine, programOf(trine, program), addresses, length);
  if (indexed) return indexed.map((account) => account?.data ?? null);
  const dataSlice = { offset: 0, length };
  const { value } = await trine.rpc
    .getMultipleAccounts(addresses, { commitment: 'confirmed', encoding: 'base64', dataSlice })
    .send();
  return value.map((account) =>
    account?.data[0] ? getBase64Encoder().encode(account.data[0]) : null,
  );
}

export async function fetchMaybeAccount<T extends object>(
  trine: Trine,
  kind: AccountKind<T>,
  address: Address,
): Promise<Account<T> | null> {
  const [account] = await fetchAccounts(trine, kind, [address]);
  return account ?? null;
}

export async function fetchAccount<T extends object>(
  trine: Trine,
  kind: AccountKind<T>,
  address: Address,
): Promise<Account<T>> {
  const account = await fetchMaybeAccount(trine, kind, address);
  if (account) return account;
  const what = `${PROGRAM_TITLES[kind.game].replace(/^The /, '')} ${kind.name} account`;
  throw new TrineError('not-found', `There is no ${what} at ${address}.`);
}

/** Every account of a kind, or those whose address fields match `where`, in order of address. */
export async function findAccounts<T extends object, Key extends string>(
  trine: Trine,
  kind: AccountKind<T, Key>,
  where: Partial<Record<NoInfer<Key>, Address>> = {},
  more: readonly BytesAt[] = [],
): Promise<Account<T>[]> {
  const fields = (Object.entries(where) as [Key, Address | undefined][]).flatMap(([key, value]) =>
    value ? [{ offset: kind.offsets[key], bytes: getAddressEncoder().encode(value) }] : [],
  );
  const filters = [{ offset: 0, bytes: kind.discriminator }, ...fields, ...more];
  const program = programOf(trine, kind.game);
  const indexed = await fromIndex(trine, (index) => index.scan(program, filters, kind));
  const decoder = kind.decoder();
  // A node gives no order, and a list must not change with who answered.
  return (indexed?.value ?? (await scanChain(trine, program, filters)))
    .map((account) => decodeAccount(account, decoder))
    .sort((a, b) => (a.address < b.address ? -1 : 1));
}

async function scanChain(
  { rpc }: Trine,
  program: Address,
  filters: readonly BytesAt[],
): Promise<EncodedAccount[]> {
  const found = await rpc
    .getProgramAccounts(program, {
      commitment: 'confirmed',
      encoding: 'base64',
      filters: filters.map(memcmp),
    })
    .send();
  return found.map(({ pubkey, account }) => parseBase64RpcAccount(pubkey, account));
}

function memcmp({ offset, bytes }: BytesAt): GetProgramAccountsMemcmpFilter {
  const encoded = getBase64Decoder().decode(bytes) as Base64EncodedBytes;
  return { memcmp: { offset: BigInt(offset), bytes: encoded, encoding: 'base64' } };
}
