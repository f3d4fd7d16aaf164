// Every route of the index. The server mounts them, and makes the OpenAPI file, from this table.

import { GAMES, type Program, PROGRAMS } from '@trine/sdk';
import {
  ASSET_GAMES,
  ASSET_KINDS,
  type AssetKind,
  type Board,
  BOARDS,
  CHORES,
  INDEX_LIMITS,
  type IndexAnswer,
  type IndexParams,
  type IndexRoute,
  LISTING_SORTS,
} from '@trine/sdk/indexed';
import { FIELDS } from '@trine/sdk/zodiac';
import { z } from 'zod';
import { IndexError } from '../contract';
import { accounts, region, scan, wallet } from '../queries/accounts';
import { history, inbox, sales } from '../queries/history';
import { identity } from '../queries/identity';
import { listings, offers } from '../queries/listings';
import { market } from '../queries/market';
import type { Body, Reading } from '../queries/reading';
import { report } from '../queries/report';
import { field, leaderboard } from '../queries/standings';
import { work } from '../queries/work';
import * as answers from './answers';
import {
  address,
  amount,
  byAddress,
  byEvent,
  byRank,
  flag,
  fresh,
  list,
  oneOf,
  text,
  whole,
} from './params';

export interface Documented<R extends IndexRoute> {
  readonly summary: string;
  /** Takes the query string's text. */
  readonly params: z.ZodObject & z.ZodType<IndexParams<R>>;
  readonly answer: z.ZodType<IndexAnswer<R>>;
}

export interface Route<R extends IndexRoute> extends Documented<R> {
  /** The programs whose slot the answer has. */
  programs(params: IndexParams<R>): readonly Program[];
  run(reading: Reading, params: IndexParams<R>): Body<R>;
}

const program = oneOf(PROGRAMS);
const kind = oneOf(ASSET_KINDS);
const days = whole(1, INDEX_LIMITS.reportDays).optional();
const coordinate = whole(-(2 ** 15), 2 ** 15 - 1);
const MOST_ACCOUNT_BYTES = 10 * 2 ** 20;
const MOST_NAMES = 20;
const INT8_DIGITS = 18;

const namedOrAll = (params: { program?: Program }): readonly Program[] =>
  params.program ? [params.program] : PROGRAMS;
const trading = (params: { kind?: AssetKind }): readonly Program[] =>
  !params.kind
    ? PROGRAMS
    : params.kind === 'planet'
      ? ['stargrid']
      : [ASSET_GAMES[params.kind], 'market'];

export const ROUTES: {
  readonly [R in IndexRoute]: R extends 'status' ? Documented<R> : Route<R>;
} = {
  accounts: {
    summary: "The programs' accounts at some addresses, in order, with null where there is none",
    params: z.object({
      ...fresh,
      addresses: list(address, INDEX_LIMITS.addresses, 'addresses'),
      program: program.optional(),
      length: whole(0, MOST_ACCOUNT_BYTES).describe('Cuts each to this many bytes.').optional(),
    }),
    answer: answers.accounts,
    programs: namedOrAll,
    run: accounts,
  },
  scan: {
    summary: "A program's accounts of one kind, filtered by their bytes",
    params: z.object({
      ...byAddress,
      program,
      kind: text('\\w{1,40}', "an account's name in the IDL"),
      filters: list(
        text('\\d{1,7}:(?:[0-9a-fA-F]{2}){1,128}', 'OFFSET:HEX'),
        INDEX_LIMITS.filters,
        'filters like OFFSET:HEX',
      ).optional(),
    }),
    answer: answers.accountPage,
    programs: namedOrAll,
    run: scan,
  },
  wallet: {
    summary: "A wallet's game state: every account that names it",
    params: z.object({ ...byAddress, wallet: address, program: program.optional() }),
    answer: answers.accountPage,
    programs: namedOrAll,
    run: wallet,
  },
  field: {
    summary: "The cards in one of Zodiac's fields, strongest first",
    params: z.object({ ...byRank(), field: whole(0, FIELDS.length - 1) }),
    answer: answers.standings,
    programs: () => ['zodiac'],
    run: field,
  },
  region: {
    summary: "The cells of a region of StarGrid's map, and who stands on them",
    params: z.object({ ...byAddress, q: coordinate, s: coordinate }),
    answer: answers.region,
    programs: () => ['stargrid'],
    run: region,
  },
  listings: {
    summary: 'What is for sale, with filters and sorts',
    params: z.object({
      ...byRank(),
      kind,
      sort: oneOf(LISTING_SORTS).optional(),
      seller: address.optional(),
      notSeller: address.optional(),
      asset: address.optional(),
      minPrice: amount.optional(),
      maxPrice: amount.optional(),
      minPower: amount.optional(),
      traits: list(
        text('\\w{1,20}:(?:\\d{1,10}|\\d{0,10}\\.\\.\\d{0,10})', 'NAME:VALUE or NAME:LEAST..MOST'),
        INDEX_LIMITS.filters,
        'filters like NAME:VALUE or NAME:LEAST..MOST',
      ).optional(),
    }),
    answer: answers.listings,
    // Zodiac lists its own cards.
    programs: (params) => (params.kind === 'card' ? ['zodiac'] : trading(params)),
    run: listings,
  },
  offers: {
    summary: 'Open offers, highest first',
    params: z.object({
      ...byRank(),
      kind: kind.optional(),
      asset: address.describe('Offers on it, and on any of its kind.').optional(),
      buyer: address.optional(),
      expired: flag.describe('Includes those that have expired.').optional(),
    }),
    answer: answers.offers,
    programs: trading,
    run: offers,
  },
  leaderboard: {
    summary: 'A leaderboard, best first',
    params: z.object({ ...byRank(), board: oneOf(Object.keys(BOARDS) as Board[]) }),
    answer: answers.standings,
    programs: ({ board }) => [BOARDS[board]],
    run: leaderboard,
  },
  history: {
    summary: 'The events of a wallet, an NFT, a field or a planet, newest first',
    params: z.object({
      ...byEvent,
      address,
      program: program.optional(),
      names: list(text('\\w{1,40}', "events' names"), MOST_NAMES, "events' names").optional(),
    }),
    answer: answers.history,
    programs: namedOrAll,
    run: history,
  },
  identity: {
    summary: 'What an address is to the games',
    params: z.object({ ...fresh, address }),
    answer: answers.identity,
    programs: () => GAMES,
    run: identity,
  },
  inbox: {
    summary: 'What others did to a wallet, newest first',
    params: z.object({ ...byEvent, wallet: address }),
    answer: answers.inbox,
    programs: () => [...GAMES, 'market'],
    run: inbox,
  },
  sales: {
    summary: 'Sales of one kind of asset, newest first',
    params: z.object({ ...byEvent, kind, asset: address.optional() }),
    answer: answers.sales,
    programs: trading,
    run: sales,
  },
  market: {
    summary: "One kind of asset's floor, and its volume and prices by day",
    params: z.object({ ...fresh, kind, days }),
    answer: answers.market,
    programs: trading,
    run: market,
  },
  work: {
    summary: 'What is due for the keeper, oldest first',
    params: z.object({ ...byRank(INT8_DIGITS), game: oneOf(GAMES), chore: oneOf(CHORES) }),
    answer: answers.work,
    programs: ({ game }) => [game],
    run: work,
  },
  report: {
    summary: "The studio's figures by day",
    params: z.object({ ...fresh, days }),
    answer: answers.report,
    programs: () => PROGRAMS,
    run: report,
  },
  status: {
    summary: 'How far the index has come, and whether it keeps up',
    params: z.object({}),
    answer: answers.status,
  },
};

/** Checks a query string. A misspelt or repeated name is refused, as ignoring it would mislead. */
export function parseParams<R extends IndexRoute>(
  route: R,
  search: URLSearchParams,
): IndexParams<R> {
  const { params } = ROUTES[route];
  const names = Object.keys(params.shape);
  for (const name of new Set(search.keys())) {
    if (!names.includes(name)) {
      const takes = names.length > 0 ? `It takes ${names.join(', ')}.` : 'It takes none.';
      throw new IndexError(
        'bad-request',
        `${route} has no parameter ${JSON.stringify(name.slice(0, 40))}. ${takes}`,
      );
    }
    if (search.getAll(name).length > 1) {
      throw new IndexError('bad-request', `${name} must be given only once.`);
    }
  }
  const given = [...search].flatMap(([name, value]) =>
    value.trim() ? [[name, value.trim()]] : [],
  );
  const result = params.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues as [z.core.$ZodIssue];
  const what =
    path.length > 1 ? `Item ${Number(path[1]) + 1} of ${String(path[0])}` : String(path[0]);
  throw new IndexError('bad-request', `${what} must be ${message}.`);
}
