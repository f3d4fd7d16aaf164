import { type Address, isOption, type OptionOrNullable, unwrapOption } from '@solana/kit';
import { findAccounts } from '../accounts';
import type { Trine } from '../client';
import { TrineError } from '../errors';
import { addressSeed } from '../seeds';
import type { Signed } from '../send/action';
import { fetchNft, fetchNfts, type Nft, type NftKind, ownedNfts } from '../nfts';
import {
  type Creature,
  type Dragon,
  type DragonArgs,
  type Egg,
  Element,
  Quality,
} from './generated';
import { accounts, creatureOffsets } from './generated/catalog';
import { formElements, nftName, poolElements } from './rules';

/** An egg, and then the dragon that hatched from it, under one mint. */
export const CREATURE: NftKind<Creature> = { account: accounts.creature, seed: 'creature' };

export type CreatureNft = Nft<Creature>;

export const QUALITIES: readonly Quality[] = Object.values(Quality).filter(
  (it) => typeof it === 'number',
);

const ADDRESS_BYTES = 32;
const PARENT_OFFSETS = [creatureOffsets.parents, creatureOffsets.parents + ADDRESS_BYTES];

export interface OfDragon extends Signed {
  /** The dragon's mint. */
  readonly dragon: Address;
}

/** Throws for a lookalike. */
export function fetchCreature(trine: Trine, mint: Address): Promise<CreatureNft> {
  return fetchNft(trine, CREATURE, mint);
}

/** A wallet's eggs and dragons, stationed ones included, oldest first. */
export async function fetchCreatures(trine: Trine, wallet: Address): Promise<CreatureNft[]> {
  const stationed = findAccounts(trine, accounts.creature, { stationedBy: wallet });
  const all = await ownedNfts(trine, CREATURE, wallet, stationed);
  return all.sort((a, b) => Number(a.data.laidAt - b.data.laidAt) || a.mint.localeCompare(b.mint));
}

/** The dragon that a creature has become. Throws for an egg. */
export function dragonOf({ dragon }: Creature): Dragon {
  const hatched = unwrapOption(dragon);
  if (hatched) return hatched;
  throw new TrineError('not-ready', 'This is still an egg. Wait for it to hatch.');
}

/** Such as `Rare Fire-Dark-Wood`. */
export function dragonName({ quality, form }: DragonArgs): string {
  return `${Quality[quality]} ${formElements(form)
    .map((element) => Element[element])
    .join('-')}`;
}

export function creatureName({ dragon, egg }: Creature): string {
  const hatched = unwrapOption(dragon);
  return hatched ? dragonName(hatched) : `${Quality[egg.quality]} egg`;
}

/** What wallets call it: `Rare egg`, and then `Rare Fire dragon`. */
export function creatureNftName({ dragon, egg }: Creature): string {
  return nftName(egg.quality, unwrapOption(dragon)?.form.main ?? null);
}

export interface Lineage {
  readonly creature: CreatureNft;
  /** Empty for a genesis dragon, and at the depth asked for. */
  readonly parents: readonly Lineage[];
}

/** A creature's ancestors, `generations` deep. Those that were sold or burned are still in it. */
export async function fetchLineage(
  trine: Trine,
  mint: Address,
  generations: number = 2,
): Promise<Lineage> {
  const climb = async (creature: CreatureNft, left: number): Promise<Lineage> => {
    if (left <= 0 || creature.data.generation === 0) return { creature, parents: [] };
    const parents = (await fetchNfts(trine, CREATURE, creature.data.parents)).filter(
      (it) => it !== null,
    );
    return { creature, parents: await Promise.all(parents.map((it) => climb(it, left - 1))) };
  };
  return climb(await fetchCreature(trine, mint), generations);
}

export async function fetchChildren(trine: Trine, mint: Address): Promise<CreatureNft[]> {
  const found = await Promise.all(
    PARENT_OFFSETS.map((offset) =>
      findAccounts(trine, accounts.creature, {}, [{ offset, bytes: addressSeed(mint) }]),
    ),
  );
  return found
    .flat()
    .map((it) => ({ ...it, mint: it.data.mint }))
    .sort((a, b) => Number(a.data.laidAt - b.data.laidAt));
}

/** All that a picture depends on. An egg shows the elements that its dragon can have. */
export interface Look {
  readonly quality: Quality;
  readonly elements: readonly Element[];
  /** `null` for an egg. */
  readonly variant: number | null;
}

export function lookOf({
  egg,
  dragon,
}: {
  readonly egg: Egg;
  readonly dragon: OptionOrNullable<DragonArgs>;
}): Look {
  const hatched = isOption(dragon) ? unwrapOption(dragon) : dragon;
  const elements = hatched ? formElements(hatched.form) : poolElements(egg.pool);
  return { quality: egg.quality, elements, variant: hatched ? hatched.form.variant : null };
}
