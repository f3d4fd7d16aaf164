// One view over the market program, Zodiac's own card market and StarGrid's planet sales.

import type { Account, Address } from '@solana/kit';
import type { Token } from '../deployment';
import type { CreatureNft } from '../modragon/creatures';
import type { Element as DragonElement, Quality } from '../modragon/generated';
import type { Nft } from '../nfts';
import type { CounterNft } from '../stargrid/counters';
import type { Cell, Element as GridElement, PlanetState, Role } from '../stargrid/generated';
import type { Card, Grade } from '../zodiac/generated';

export type ItemKind = 'dragon' | 'egg' | 'counter' | 'card' | 'planet';

/** Names an item: `id` is an NFT's mint, or the address of a planet's cell. */
export interface ItemRef {
  readonly kind: ItemKind;
  readonly id: Address;
}

interface Named {
  readonly id: Address;
  readonly name: string;
}

/** Something that can be traded, as it was when it was read. */
export type Item = Named &
  (
    | { readonly kind: 'dragon'; readonly game: 'modragon'; readonly nft: CreatureNft }
    | {
        readonly kind: 'egg';
        readonly game: 'modragon';
        readonly nft: CreatureNft;
        /** From this time its result could be known, so it cannot be traded. */
        readonly closesAt: bigint;
      }
    | {
        readonly kind: 'counter';
        readonly game: 'stargrid';
        readonly nft: CounterNft;
        readonly level: number;
        /** Points not yet spent. */
        readonly points: number;
      }
    | { readonly kind: 'card'; readonly game: 'zodiac'; readonly nft: Nft<Card> }
    | {
        readonly kind: 'planet';
        readonly game: 'stargrid';
        readonly cell: Account<Cell>;
        readonly planet: PlanetState;
        /** The least that a sale adds to the buyer's land. Growth not yet settled comes on top. */
        readonly land: bigint;
      }
  );

/** What an offer asks for, and a filter over items. A trait that is left out accepts anything. */
export type Wanted =
  | {
      readonly kind: 'dragon';
      readonly quality?: Quality;
      readonly main?: DragonElement;
      /** It must have all of these. */
      readonly elements?: readonly DragonElement[];
      readonly minPotential?: number;
      readonly minStar?: number;
      readonly minLevel?: number;
      readonly minAbility?: number;
      readonly maxBreedings?: number;
    }
  | {
      readonly kind: 'egg';
      readonly quality?: Quality;
      /** Its pool must have all of these. */
      readonly elements?: readonly DragonElement[];
    }
  | {
      readonly kind: 'counter';
      readonly element?: GridElement;
      readonly role?: Role;
      readonly minLevel?: number;
      readonly minPoints?: number;
      readonly minMovePoints?: number;
      readonly minDefence?: number;
      readonly minLuck?: number;
      readonly minAttack?: number;
      /** Its rest must end by this time, or be over. So `0n` asks for one that is rested. */
      readonly restedBy?: bigint;
    }
  | {
      readonly kind: 'card';
      readonly sign?: number;
      readonly grade?: Grade;
      readonly minLevel?: number;
      readonly minAttackMilli?: bigint;
      readonly restedBy?: bigint;
    }
  | { readonly kind: 'planet'; readonly element?: GridElement; readonly minLand?: bigint };

/** How a price divides, in base units. The buyer pays `price`, which the rest add up to. */
export interface SaleQuote {
  readonly price: bigint;
  readonly fee: bigint;
  readonly royalty: bigint;
  readonly proceeds: bigint;
}

/** What trading one kind of item takes. */
export interface Terms {
  readonly kind: ItemKind;
  readonly token: Token;
  readonly feeBps: number;
  readonly royaltyBps: number;
  /** Why nothing new can be listed or bought, in words for a player, or `null`. */
  readonly listingsClosed: string | null;
  /** The same for offers. */
  readonly offersClosed: string | null;
}

export interface Listing {
  /** The account that records it. */
  readonly address: Address;
  /** What was listed. It differs from the item's kind once a listed egg has hatched. */
  readonly kind: ItemKind;
  readonly item: Item;
  readonly seller: Address;
  readonly token: Token;
  readonly price: bigint;
  /** As it was when the item was listed. A new price keeps it. */
  readonly royaltyBps: number;
  readonly quote: SaleQuote;
  /** Why it cannot be bought, such as an egg that has hatched, or `null`. Its seller can delist it. */
  readonly blocked: string | null;
}

export interface Offer {
  readonly address: Address;
  readonly buyer: Address;
  /** The one item that it is for, or `null` for any that is `wanted`. */
  readonly id: Address | null;
  readonly wanted: Wanted;
  readonly token: Token;
  readonly price: bigint;
  readonly expiresAt: bigint;
}

/** What a trade left for a wallet to collect. */
export type Claim =
  | {
      readonly type: 'proceeds';
      readonly address: Address;
      /** `id` is `null` for a game's own credit, which can be from several sales or from refunds. */
      readonly of: { readonly kind: ItemKind; readonly id: Address | null };
      readonly token: Token;
      readonly amount: bigint;
    }
  | {
      readonly type: 'nft';
      readonly address: Address;
      readonly item: Item;
      readonly price: bigint;
    };

/** All that a wallet has on the market. */
export interface Position {
  readonly listings: Listing[];
  /** Expired ones too: they hold their price until they are cancelled. */
  readonly offers: Offer[];
  readonly claims: Claim[];
}

/** A completed sale. */
export interface Trade extends ItemRef, SaleQuote {
  readonly seller: Address;
  readonly buyer: Address;
  readonly byOffer: boolean;
  /** Marks a card that was bought with USDT. Every other sale is in its kind's usual token. */
  readonly paidIn?: 'usdt';
}
