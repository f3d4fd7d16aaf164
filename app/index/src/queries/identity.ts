import { type Address, getAddressEncoder } from '@solana/kit';
import { CATALOGS, decodeEvent, type Identity, type IndexParams } from '@trine/sdk/indexed';
import { walletKey } from '../model/scan-keys';
import type { Db } from '../store/tables';
import { onWire, rowsAt, stargridAccounts, withKey } from './accounts';
import { subjectOf } from './history';
import type { Body, Reading } from './reading';

const NFT_KINDS = { zodiac: 'card', stargrid: 'counter', modragon: 'egg' } as const;

/** What the newest event that names an address takes it for. */
async function fromHistory(db: Db, address: Address): Promise<Identity['kind'] | undefined> {
  const rows = await db
    .selectFrom('event_links')
    .innerJoin('events', 'events.id', 'event_links.id')
    .select(['events.program', 'data'])
    .where('address', '=', address)
    .orderBy('event_links.id', 'desc')
    .limit(20)
    .execute();
  const events = rows.flatMap(({ program, data }) => decodeEvent(program, data) ?? []);
  for (const { game, name, data } of events) {
    const fields = data as Partial<Record<string, unknown>>;
    if (WALLET_ROLES.some((role) => fields[role] === address)) return 'wallet';
    if (fields.mint === address && game !== 'pass' && game !== 'market' && !NOT_NFTS.test(name)) {
      return NFT_KINDS[game];
    }
  }
  return undefined;
}

const WALLET_ROLES = [
  'owner',
  'wallet',
  'seller',
  'buyer',
  'bidder',
  'depositor',
  'attacker',
  'target',
  'marker',
  'authority',
  'pass',
];
/** Events whose `mint` may be a token's or a collection's. */
const NOT_NFTS = /^Collection|^Token|Labelled$|Refreshed$|Opened$/;

export async function identity({ db }: Reading, params: IndexParams<'identity'>): Body<'identity'> {
  const address = await subjectOf(db, params.address);
  const asset = await db
    .selectFrom('assets')
    .selectAll()
    .where('asset', '=', address)
    .executeTakeFirst();
  const [row] = await rowsAt(db, [asset?.account ?? address]);
  if (row) {
    const kind = asset?.kind ?? (row.kind === 'Field' ? 'field' : 'unknown');
    return { kind, account: onWire(row), burned: false };
  }
  const offset = CATALOGS.stargrid.playerOffsets.driverMint;
  const bytes = getAddressEncoder().encode(address);
  const driver = await stargridAccounts(db, 'Player', { offset, bytes }).executeTakeFirst();
  if (driver) return { kind: 'driver', account: onWire(driver), burned: false };

  const hasState = await withKey(db, walletKey(address)).limit(1).executeTakeFirst();
  const kind = hasState ? 'wallet' : ((await fromHistory(db, address)) ?? 'unknown');
  // An NFT that the games once knew, and that has no state, was burned.
  return { kind, account: null, burned: kind !== 'wallet' && kind !== 'unknown' };
}
