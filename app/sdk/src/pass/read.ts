import { type Address, bytesEqual, parseBase64RpcAccount } from '@solana/kit';
import { AccountState } from '@solana-program/token';
import { chainTime, fetchMaybeAccount, fetchRawAccounts, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { addressSeed } from '../seeds';
import {
  describeMint,
  readMint,
  readTokenAccount,
  solBalance,
  TOKEN_2022_PROGRAM_ADDRESS,
  TOKEN_PROGRAM_ADDRESS,
} from '../tokens';
import { keysAddress } from './addresses';
import { getIdentityEncoder, getOwnerRecordEncoder, type Identity } from './generated';
import { accounts, keysOffsets } from './generated/catalog';
import { fingerprint, maxOwners } from './generated/rules';
import { identityOf, ownerOf } from './identity';
import { possibleSigners } from './passkey';
import { decodeSession } from './terms';
import type { Assertion, FoundPass, PassAssets, PassHolding, PassState } from './types';

/** The length that comes before a list's items. */
const LENGTH_BYTES = 4;

/** A pass's owners and sessions, or `null` if none has been created at `address`. */
export async function fetchPass(trine: Trine, address: Address): Promise<PassState | null> {
  const keys = await fetchMaybeAccount(trine, accounts.keys, await keysAddress(trine, address));
  if (!keys) return null;
  const [sessions, now] = await Promise.all([
    findAccounts(trine, accounts.session, { pass: address }),
    chainTime(trine),
  ]);
  return {
    address,
    owners: keys.data.owners.map(ownerOf),
    sessions: sessions
      .map(({ data }) => decodeSession(trine, data, keys.data, now))
      .sort((a, b) => Number(b.openedAt - a.openedAt)),
  };
}

async function holdingsUnder(
  trine: Trine,
  owner: Address,
  programId: Address,
): Promise<PassHolding[]> {
  const { value } = await trine.rpc
    .getTokenAccountsByOwner(owner, { programId }, { commitment: 'confirmed', encoding: 'base64' })
    .send();
  const held = value.flatMap(({ pubkey, account }) => {
    const contents = readTokenAccount(parseBase64RpcAccount(pubkey, account));
    return contents ? [{ account: pubkey, ...contents }] : [];
  });
  const addresses = held.map(({ mint }) => mint);
  const mints = (await fetchRawAccounts(trine, addresses)).map(readMint);
  return held.map(({ account, mint, amount, state }, index) => {
    // An empty account can outlive its Token-2022 mint.
    const { decimals = 0, supply } = mints[index] ?? {};
    return {
      account,
      token: describeMint(trine, mint, { decimals, program: programId }),
      amount,
      nft: decimals === 0 && supply === 1n,
      frozen: state === AccountState.Frozen,
    };
  });
}

/** The SOL and every token account at an address, under both token programs. */
export async function fetchPassAssets(trine: Trine, address: Address): Promise<PassAssets> {
  const [lamports, classic, extended] = await Promise.all([
    solBalance(trine, address),
    holdingsUnder(trine, address, TOKEN_PROGRAM_ADDRESS),
    holdingsUnder(trine, address, TOKEN_2022_PROGRAM_ADDRESS),
  ]);
  return { lamports, holdings: [...classic, ...extended] };
}

/** A wallet or recovery key, or a passkey's answer to any challenge. */
export type PassSearch =
  { readonly wallet: Address } | { readonly assertion: Assertion; readonly site: string };

/** The passes that a key owns, recognized ones first. */
export async function findPasses(trine: Trine, search: PassSearch): Promise<FoundPass[]> {
  const sought: Identity[] =
    'wallet' in search
      ? [identityOf({ kind: 'wallet', address: search.wallet })]
      : possibleSigners(search.assertion).map((publicKey) =>
          identityOf({ kind: 'passkey', publicKey, site: search.site }),
        );
  const named = 'wallet' in search ? undefined : search.assertion.userHandle;
  const found = new Map<Address, FoundPass>();
  for (const identity of sought) {
    // Without its kind, a wallet's bytes are also a recovery key's.
    const withoutKind = (it: Identity): Uint8Array => getIdentityEncoder().encode(it).slice(1);
    const bytes = withoutKind(identity);
    for (let place = 0; place < maxOwners(); place++) {
      const recordAt =
        keysOffsets.owners + LENGTH_BYTES + place * getOwnerRecordEncoder().fixedSize;
      const matches = await findAccounts(trine, accounts.keys, {}, [
        { offset: recordAt + 1, bytes },
      ]);
      for (const { data } of matches) {
        // A removed owner's bytes can linger past the end of the list.
        const record = data.owners.find((it) => bytesEqual(withoutKind(it.identity), bytes));
        if (!record) continue;
        const recognized =
          bytesEqual(fingerprint(record.identity), data.founder) ||
          (!!named && bytesEqual(named, addressSeed(data.pass)));
        found.set(data.pass, { address: data.pass, owner: ownerOf(record), recognized });
      }
    }
  }
  return [...found.values()].sort(
    (a, b) =>
      Number(b.recognized) - Number(a.recognized) || Number(a.owner.addedAt - b.owner.addedAt),
  );
}
