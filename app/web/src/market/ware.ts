import type { Address } from '@solana/kit';
import type { Action, Game, Token } from '@trine/sdk';
import type { Browsing, BrowsingOrder } from '@trine/sdk/indexed';
import type { ItemKind, ItemOf, Listing, Wanted } from '@trine/sdk/market';
import type { ReactNode } from 'react';
import type { ActionRequest } from '../actions';

export type WantedOf<Kind extends ItemKind> = Extract<Wanted, { kind: Kind }>;

/** One thing that a buyer can ask for: a choice from a menu, or a whole number. */
export type Trait<Kind extends ItemKind = ItemKind> = { label: string } & (
  | { options: readonly (readonly [Partial<WantedOf<Kind>>, string])[] }
  | { most: number; asks(this: void, count: number): Partial<WantedOf<Kind>> }
);

export interface Look {
  art: string;
  /** The figures that tell it from the next one, in a line. */
  summary: string;
  facts: Record<string, ReactNode>;
}

/** What a listing costs this buyer and how to pay it, or why it cannot be bought so. */
export type Bill =
  | { amount: bigint; token: Token; pay: ActionRequest<Action>['action']; refusal?: undefined }
  | { refusal: string };

export interface Till {
  /** The buyer's choice of how to pay, if there is one. */
  choice?: ReactNode;
  bill(this: void, listing: Listing): Bill;
}

export interface PriceFormProps<Kind extends ItemKind = ItemKind> {
  item: ItemOf<Kind>;
  /** Absent for an item that is not yet listed. */
  listing?: Listing | undefined;
  /** The item's picture and figures, for the signing dialog. */
  shown: ReactNode;
}

/** What a game tells the market about one kind of item. */
export interface Ware<Kind extends ItemKind = ItemKind> {
  kind: Kind;
  game: Game;
  /** As within a sentence: "dragon", "Counter". */
  noun: string;
  /** What keeps an owner's item from being sold, as a sentence. */
  unsellable: string;
  /** The first three are always in view. */
  traits: readonly Trait<Kind>[];
  /** More menus to filter by, each with its options, and more orders. */
  groups?: Record<string, Record<string, Pick<Browsing, 'band' | 'marked'>>>;
  orders: Record<string, BrowsingOrder>;
  /** An egg's is also given the dragon that a listed egg has become. */
  useLook(this: void, item: ItemOf<Kind>): Look;
  /** The wallet that owns it while the game holds it. */
  keptFor(this: void, item: ItemOf<Kind>): Address | undefined;
  /** What it would do for the connected wallet. */
  Fit?(this: void, props: { item: ItemOf<Kind> }): ReactNode;
  /** What its seller should know first. */
  Parting?(this: void, props: { item: ItemOf<Kind> }): ReactNode;
  /** These three are for a game with a market of its own, with other ways to pay. */
  useTill?(this: void): Till;
  PriceForm?(this: void, props: PriceFormProps<Kind>): ReactNode;
  Credit?(this: void): ReactNode;
}

/** Checks a ware against its own kind. */
export function defineWare<Kind extends ItemKind>(ware: Ware<Kind>): Ware {
  return ware as unknown as Ware;
}

/** "a dragon", "an egg". */
export function oneOf({ noun }: Ware): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}
