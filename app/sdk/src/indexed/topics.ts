import { containsBytes, isSome, type ReadonlyUint8Array } from '@solana/kit';
import type { AccountKind } from '../kinds';
import type { Cell } from '../stargrid/generated';
import { accounts as stargrid } from '../stargrid/generated/catalog';
import type { Card } from '../zodiac/generated';
import { accounts as zodiac } from '../zodiac/generated/catalog';
import type { Topic } from './change';
import type { WrittenAccount } from './describe-change';

/** The lists that an account is in, each with what decides its place there. */
type Places = Map<Topic, string>;

function cardPlaces({ owner, state: { stats, place } }: Card): Places {
  const attack = `${stats.attackMilli}`;
  const places: Places = new Map([['card-ranks', `${owner} ${attack}`]]);
  if (place.__kind === 'Field') places.set(`field-${place.seating.field}`, attack);
  if (place.__kind === 'Market') {
    places.set('listed-card', `${owner} ${place.listing.price} ${attack} ${stats.level}`);
  }
  return places;
}

function cellPlaces({ owner, marker, listed, price, planet }: Cell): Places {
  if (!listed || !isSome(planet)) return new Map();
  return new Map([['listed-planet', `${owner} ${price} ${marker} ${planet.value.size}`]]);
}

function changed<T extends { owner: string }>(
  { program, before, after }: WrittenAccount,
  kind: AccountKind<T>,
  placesOf: (data: T) => Places,
  sale: Topic,
): Topic[] {
  const decode = (data: ReadonlyUint8Array | null): T | undefined =>
    program === kind.game && data && containsBytes(data, kind.discriminator, 0)
      ? kind.decoder().decode(data)
      : undefined;
  const [old, now] = [decode(before), decode(after)];
  const [was, is] = [old && placesOf(old), now && placesOf(now)];
  const topics = [...(was?.keys() ?? []), ...(is?.keys() ?? [])];
  const moved = topics.filter((topic) => was?.get(topic) !== is?.get(topic));
  return old && now && old.owner !== now.owner ? [...moved, sale] : moved;
}

export function topicsOf(account: WrittenAccount): Topic[] {
  return [
    ...changed(account, zodiac.card, cardPlaces, 'sold-card'),
    ...changed(account, stargrid.cell, cellPlaces, 'sold-planet'),
  ];
}
