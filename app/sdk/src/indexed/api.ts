// What a server's index answers. Every route is a GET of `${INDEX_PATH}/${name}`, with its
// parameters in the query string and a list joined by commas. Amounts are decimal strings of base
// units, times are the chain's Unix seconds, and bytes are base64.

import type { Address, Signature } from '@solana/kit';
import type { Game } from '../games';
import type { Program } from '../programs';
import type { Report } from './api-report';

export const INDEX_PATH = '/api/index';

export const INDEX_LIMITS = {
  defaultPage: 50,
  page: 200,
  /** A page of `scan`, `region` or `wallet`. */
  accountPage: 1_000,
  addresses: 100,
  filters: 8,
  /** How many accounts a page of `scan` looks at, when none of its filters is indexed. */
  searched: 2_000,
  reportDays: 366,
  /** Totals and backlogs are counted up to this. */
  count: 1_000,
} as const;

export const ASSET_KINDS = ['card', 'dragon', 'egg', 'counter', 'planet'] as const;
export type AssetKind = (typeof ASSET_KINDS)[number];

export const ASSET_GAMES: Readonly<Record<AssetKind, Game>> = {
  card: 'zodiac',
  dragon: 'modragon',
  egg: 'modragon',
  counter: 'stargrid',
  planet: 'stargrid',
};

/**
 * The traits that listings can be filtered by. Each is a whole number, and an enum's is its value
 * in the generated client. `elements` is a list, which matches if it has the value. `band` is
 * the first `FieldKind` that takes the card.
 */
export const ASSET_TRAITS = {
  card: ['sign', 'grade', 'level', 'band', 'restsUntil'],
  dragon: [
    'quality',
    'main',
    'elements',
    'variant',
    'potential',
    'star',
    'level',
    'breedings',
    'generation',
  ],
  egg: ['quality', 'elements', 'generation'],
  counter: ['element', 'role', 'level', 'move', 'defence', 'luck', 'attack', 'restsUntil'],
  planet: ['element', 'marked'],
} as const satisfies Record<AssetKind, readonly string[]>;

/**
 * Power is a card's attack in thousandths, a dragon's ability, or a Counter's or planet's size.
 * Value is power over price. A minus puts the highest first.
 */
export const LISTING_SORTS = ['price', '-price', '-power', '-value', '-level'] as const;
export type ListingSort = (typeof LISTING_SORTS)[number];

/** Each leaderboard's game. Assets rank by power, and the rest as `docs/index.md` says. */
export const BOARDS = {
  cards: 'zodiac',
  collectors: 'zodiac',
  drivers: 'stargrid',
  counters: 'stargrid',
  planets: 'stargrid',
  dragons: 'modragon',
  ranchers: 'modragon',
} as const satisfies Record<string, Game>;
export type Board = keyof typeof BOARDS;

export const NOTICE_KINDS = [
  'attacked',
  'defeated',
  'outbid',
  'evicted',
  'sold',
  'bought',
] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

export const CHORES = ['draw', 'lot', 'seat', 'mint', 'settle', 'evict'] as const;
export type ChoreKind = (typeof CHORES)[number];

export interface Answer {
  /** It reflects every confirmed transaction up to this slot, and may reflect later ones. */
  readonly slot: number;
}

export interface Page<Item> extends Answer {
  readonly items: readonly Item[];
  /** The `after` of the next page, or `null` on the last. */
  readonly next: string | null;
}

export interface Fresh {
  /**
   * The slot of the caller's own last transaction. The index catches up with it, which costs RPC
   * calls, or answers 503 with the code `behind`. Do not pass the slot of someone else's change.
   */
  readonly minSlot?: number;
}

export interface Paging extends Fresh {
  readonly limit?: number;
  readonly after?: string;
}

/** An account of one of the deployment's programs, for the SDK's own decoders. */
export interface IndexedAccount {
  readonly address: Address;
  readonly program: Program;
  /** Its type's name in the IDL, such as `Card`. */
  readonly kind: string;
  readonly lamports: string;
  readonly data: string;
}

export interface Listed extends Paging {
  /** Leaves `accounts` empty, for a caller that keeps accounts itself. */
  readonly brief?: boolean;
}

export interface List<Item> extends Page<Item> {
  /** The accounts that the items name. */
  readonly accounts: readonly IndexedAccount[];
}

export interface IndexedListing {
  readonly kind: AssetKind;
  /** An NFT's mint, or a planet's cell. */
  readonly asset: Address;
  readonly seller: Address;
  readonly price: string;
  /** The mint of the token that the price is in. */
  readonly token: Address;
  /** The asset's account in its game. */
  readonly account: Address;
  /** The account that holds the price. For a card or a planet, it is `account`. */
  readonly listing: Address;
}

export interface IndexedOffer {
  readonly kind: AssetKind;
  readonly buyer: Address;
  /** `null` for an offer on any that meets its traits. */
  readonly asset: Address | null;
  readonly price: string;
  readonly token: Address;
  readonly expiresAt: number;
  readonly account: Address;
}

export interface Standing {
  /** An NFT's mint, a planet's cell or a wallet. */
  readonly subject: Address;
  readonly score: string;
  /** How many accounts make up the score, such as a collector's cards. */
  readonly count: number;
  /** The subject's account, on every board but `collectors`. */
  readonly account: Address | null;
}

/** Where an event is on the chain. */
export interface Occurrence {
  /** Unique, the same on every server, and greater (as a `bigint`) for what happened later. */
  readonly id: string;
  /** What `checkResult` takes. */
  readonly signature: Signature;
  readonly slot: number;
  readonly time: number;
  /** Until then, a fork can take it away. */
  readonly finalized: boolean;
}

/** The `name` of an entry that stands for the events of a transaction whose logs are cut or lost. */
export const UNREADABLE_EVENT = 'Unreadable';

export interface IndexedEvent extends Occurrence {
  readonly program: Program;
  readonly name: string;
  /** As logged, with its discriminator. Empty for `UNREADABLE_EVENT`. */
  readonly data: string;
}

export interface TokenAmount {
  readonly token: Address;
  readonly amount: string;
}

export interface Notice extends IndexedEvent {
  readonly kind: NoticeKind;
  /** The attacker, the higher bidder, the buyer or the seller. */
  readonly who: Address | null;
  /** The wallet's own NFT or planet. */
  readonly asset: Address | null;
  /** What was lost (defeated), returned (outbid), received (sold) or paid (bought). */
  readonly amounts: readonly TokenAmount[];
  /** A draw decided it, so its signature can be checked. */
  readonly checkable: boolean;
}

export interface IndexedSale extends Occurrence {
  readonly kind: AssetKind;
  readonly asset: Address;
  readonly seller: Address;
  readonly buyer: Address;
  /** What the buyer paid, with the fee. */
  readonly price: string;
  readonly fee: string;
  readonly token: Address;
}

/** One day's sales of one kind of asset in one token. */
export interface MarketDay {
  /** In UTC, such as `2026-03-01`. */
  readonly day: string;
  readonly token: Address;
  readonly sales: number;
  readonly volume: string;
  readonly low: string;
  readonly high: string;
}

export interface MarketFigures {
  readonly kind: AssetKind;
  readonly listed: number;
  /** The cheapest listing now. */
  readonly floor: TokenAmount | null;
  /** Oldest first, without the days on which nothing sold. */
  readonly days: readonly MarketDay[];
}

export interface Work {
  readonly chore: ChoreKind;
  /** `null` for work that waits for no time. */
  readonly dueAt: number | null;
  readonly account: Address;
}

export interface History<Item> extends Page<Item> {
  /** Events before this slot may be missing, as the RPC node had none. `null` if none is. */
  readonly startsAt: number | null;
}

/** What an address is to the games. An NFT's `account` is `null` once the game has closed it. */
export interface Identity {
  readonly kind: AssetKind | 'driver' | 'field' | 'wallet' | 'unknown';
  readonly account: IndexedAccount | null;
  /** A game has recorded its burning. A burn in a wallet is recorded only when a game notices it. */
  readonly burned: boolean;
}

export interface Chronicle extends Paging {
  /** Only what has a greater `id`. */
  readonly since?: string;
}

export interface IndexStatus {
  /** `building` reads the past, `lagging` is behind the chain, and `down` has no database. */
  readonly state: 'starting' | 'building' | 'live' | 'lagging' | 'down';
  /** Why it is not live, as a sentence. */
  readonly problem: string | null;
  /** The slot that every program has reached. */
  readonly slot: number;
  readonly slots: Readonly<Partial<Record<Program, number>>>;
  /** The chain's time, carried forward from the last reading. */
  readonly time: number;
  /** How long the intake has been overdue. 0 while it keeps up. */
  readonly lagSecs: number;
  /** Whether this server is the one that writes. */
  readonly writer: boolean;
  /** Whether subscriptions wake the writer. Without them, it only polls. */
  readonly subscribed: boolean;
  readonly historyStartsAt: number | null;
}

/** The body of a refusal: 400 for `bad-request`, and 503 for the others. */
export interface IndexRefusal {
  readonly error: string;
  readonly code: 'bad-request' | 'behind' | 'unavailable';
}

export interface IndexRoutes {
  /** In order, with `null` wherever none of the programs owns an account. `length` cuts data. */
  accounts: {
    params: Fresh & { addresses: readonly Address[]; program?: Program; length?: number };
    answer: Answer & { readonly items: readonly (IndexedAccount | null)[] };
  };
  /** `findAccounts`. A filter is `OFFSET:HEX`. A page can be short, yet not the last. */
  scan: {
    params: Paging & { program: Program; kind: string; filters?: readonly string[] };
    answer: Page<IndexedAccount>;
  };
  /** Every account that names the wallet as its owner, holder, party or leader. */
  wallet: {
    params: Paging & { wallet: Address; program?: Program };
    answer: Page<IndexedAccount>;
  };
  /** The cards in one of Zodiac's fields, strongest first. `field` is a `FieldKind`. */
  field: {
    params: Listed & { field: number };
    answer: List<Standing>;
  };
  /** A region's cells, with the Player and Counter accounts of those who stand on them. */
  region: {
    params: Paging & { q: number; s: number };
    answer: Page<IndexedAccount> & { readonly occupants: readonly IndexedAccount[] };
  };
  listings: {
    params: Listed & {
      kind: AssetKind;
      sort?: ListingSort;
      seller?: Address;
      notSeller?: Address;
      asset?: Address;
      minPrice?: string;
      maxPrice?: string;
      minPower?: string;
      /** Each is `NAME:VALUE` or `NAME:LEAST..MOST`, where either end may be left out. */
      traits?: readonly string[];
    };
    answer: List<IndexedListing> & { readonly total: number };
  };
  /** Highest first. With `asset`, those on it and those on any of its kind. */
  offers: {
    params: Listed & { kind?: AssetKind; asset?: Address; buyer?: Address; expired?: boolean };
    answer: List<IndexedOffer>;
  };
  leaderboard: { params: Listed & { board: Board }; answer: List<Standing> };
  /** Newest first. `address` is a wallet, an NFT's mint, its account, a field's or a cell's. */
  history: {
    params: Chronicle & { address: Address; program?: Program; names?: readonly string[] };
    answer: History<IndexedEvent>;
  };
  identity: { params: Fresh & { address: Address }; answer: Answer & Identity };
  inbox: { params: Chronicle & { wallet: Address }; answer: History<Notice> };
  sales: { params: Chronicle & { kind: AssetKind; asset?: Address }; answer: History<IndexedSale> };
  market: { params: Fresh & { kind: AssetKind; days?: number }; answer: Answer & MarketFigures };
  /** What is due for the keeper, oldest first. A seat's change may still wait for a fight. */
  work: { params: Listed & { game: Game; chore: ChoreKind }; answer: List<Work> };
  report: { params: Fresh & { days?: number }; answer: Answer & Report };
  status: { params: Record<never, never>; answer: IndexStatus };
}

export type IndexRoute = keyof IndexRoutes;
export type IndexParams<R extends IndexRoute> = IndexRoutes[R]['params'];
export type IndexAnswer<R extends IndexRoute> = IndexRoutes[R]['answer'];
