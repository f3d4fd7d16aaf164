import { resolve } from 'node:path';
import type { Environment } from '@trine/node';
import { InputError } from '@trine/sdk';
import { Kysely, PostgresDialect, type PostgresPool, sql } from 'kysely';
import pg from 'pg';
import type { StoreOptions } from '../contract';
import { migrate } from './migrations';
import { openPglite } from './pglite';
import type { Db, Tables } from './tables';

export interface Store {
  readonly db: Db;
  /** No other process can use it, and nothing vacuums it unasked. */
  readonly embedded: boolean;
  /**
   * Runs `write` as the database's only writer, or returns at once if there is one already. Its
   * statements go over the connection that holds the lock, so it cannot write once it has lost it.
   */
  asWriter(write: (db: Db) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

/** "Trine" in ASCII. */
const WRITER_LOCK = 0x5472696e65;
const READERS = 8;
const CONNECT_MS = 5_000;
const READ_MS = 10_000;
/** A writer that hangs, or whose machine vanishes, loses its lock after this long. */
const WRITER_SILENCE = '90s';
const DEFAULT_FOLDER = '.trine/index';

export function storeFrom(env: Environment): StoreOptions {
  const url = env.optional('TRINE_DATABASE_URL');
  if (url === undefined) {
    return { folder: env.path('TRINE_INDEX_DIR') ?? resolve(env.cwd, DEFAULT_FOLDER) };
  }
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) {
    throw new InputError(
      'TRINE_DATABASE_URL must look like postgres://user:password@host/database, with any special character of the password percent-encoded.',
    );
  }
  return { url };
}

/** Opens the database and brings its schema up to date. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const store = options.url ? onServer(options.url) : embedded(await openPglite(options));
  try {
    await migrate(store.db);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

function over(pool: PostgresPool): Db {
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

function embedded(pool: PostgresPool): Store {
  const db = over(pool);
  return { db, embedded: true, asWriter: (write) => write(db), close: () => db.destroy() };
}

function connect(url: string, config: pg.PoolConfig): Db {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, BigInt);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: READ_MS,
    types,
    ...config,
  });
  // A lost connection fails the next query. Unheard, its event would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return over(pool);
}

function onServer(url: string): Store {
  // One limit ends a slow query on the server, and the other the wait for a server that is gone.
  const db = connect(url, { max: READERS, statement_timeout: READ_MS, query_timeout: 2 * READ_MS });
  return {
    db,
    embedded: false,
    async asWriter(write) {
      const own = connect(url, { max: 1, application_name: 'trine writer' });
      try {
        await own.connection().execute(async (session) => {
          const { rows } = await sql<{ locked: boolean }>`select
            pg_try_advisory_lock(${WRITER_LOCK}) as locked,
            set_config('idle_session_timeout', ${WRITER_SILENCE}, false),
            set_config('idle_in_transaction_session_timeout', ${WRITER_SILENCE}, false)`.execute(
            session,
          );
          if (rows[0]?.locked) await write(session);
        });
      } finally {
        await own.destroy();
      }
    },
    close: () => db.destroy(),
  };
}
