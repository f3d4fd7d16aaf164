import type { Address } from '@solana/kit';
import type { Log } from '@trine/node';
import type { BytesAt, Deployment, Program, TrineRpc } from '@trine/sdk';
import type {
  Change,
  IndexAnswer,
  IndexParams,
  IndexRefusal,
  IndexRoute,
  IndexStatus,
} from '@trine/sdk/indexed';
import type { Kysely } from 'kysely';
import type { Tables } from './store/tables';

/** With neither a URL nor a folder, the database is in memory. */
export interface StoreOptions {
  /** A Postgres server, which several Trine servers can share. */
  readonly url?: string;
  /** Where embedded PGlite keeps its files, if there is no URL. */
  readonly folder?: string;
  /** Where to keep a blank PGlite database, from which one in memory starts five times as fast. */
  readonly cacheFolder?: string;
}

export interface IndexOptions extends StoreOptions {
  /** A pool's `plainClient()`. One that sees its own writes would list signatures twice. */
  readonly rpc: TrineRpc;
  readonly deployment: Deployment;
  /** The RPC's WebSocket endpoint. Without it, the intake polls. */
  readonly subscriptionsUrl?: string;
  /** How often each program is polled while nothing happens. */
  readonly pollMs?: number;
  /** How many signatures to list in a call. */
  readonly pageSize?: number;
  /** `false` only reads what another server writes. */
  readonly intake?: boolean;
  readonly log?: Log;
}

export interface StoredAccount {
  readonly address: Address;
  readonly program: Program;
  readonly lamports: bigint;
  readonly data: Uint8Array;
}

export interface Index {
  /** The database, once it is open and migrated. Throws an `IndexError` while it is lost. */
  database(): Promise<Kysely<Tables>>;
  /** Costs no query. */
  status(): IndexStatus;
  /** Answers a route. Throws an `IndexError`. */
  query<R extends IndexRoute>(route: R, params: IndexParams<R>): Promise<IndexAnswer<R>>;
  /** `query`, for a request's query string, which it checks. */
  answer(route: IndexRoute, search: URLSearchParams): Promise<object>;
  /** `getProgramAccounts`, with any filters and no paging. */
  scan(program: Program, filters: readonly BytesAt[]): Promise<StoredAccount[]>;
  /** `getMultipleAccounts`, with `null` wherever none of the programs owns an account. */
  accounts(addresses: readonly Address[]): Promise<(StoredAccount | null)[]>;
  /** Hears every change in order, whichever server wrote it. Returns what ends that. */
  onChange(listener: (change: Change) => void): () => void;
  /** Makes the writer read the clock and these programs: by default, all that lack a subscription. */
  wake(programs?: readonly Program[]): void;
  /** Wakes the writer if need be, and resolves to whether it reached `slot` in time. */
  reach(
    slot: number,
    options?: { programs?: readonly Program[]; timeoutMs?: number },
  ): Promise<boolean>;
  stop(): Promise<void>;
}

export class IndexError extends Error {
  override readonly name = 'IndexError';

  constructor(
    readonly code: IndexRefusal['code'],
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  get status(): 400 | 503 {
    return this.code === 'bad-request' ? 400 : 503;
  }
}
