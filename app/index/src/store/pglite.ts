// Embedded Postgres, dressed as a pool of one connection.

import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { createHash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { PGlite, PGliteOptions } from '@electric-sql/pglite';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type { StoreOptions } from '../contract';
import { lockFolder } from './folder-lock';

const INT8 = 20;

export async function openPglite({ folder, cacheFolder }: StoreOptions): Promise<PostgresPool> {
  if (!folder) return poolOf(await create({ loadDataDir: await blank(cacheFolder) }));
  const unlock = await lockFolder(folder);
  try {
    const dataDir = join(folder, 'data');
    if (!existsSync(dataDir)) {
      // A start that is killed halfway must not leave a folder that looks like a database.
      const draft = join(folder, 'draft');
      await rm(draft, { recursive: true, force: true });
      await (await create({ dataDir: draft, loadDataDir: await blank(cacheFolder) })).close();
      await rename(draft, dataDir);
    }
    return poolOf(await create({ dataDir }), unlock);
  } catch (error) {
    await unlock();
    throw error;
  }
}

/** Loaded on demand, so that a server with a real database does not carry it. */
async function create(options: PGliteOptions): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  return PGlite.create({ ...options, parsers: { [INT8]: BigInt } });
}

/** An empty database's files, under a name that changes with PGlite's build. */
async function blank(cacheFolder: string | undefined): Promise<Blob | undefined> {
  if (!cacheFolder) return undefined;
  const build = await readFile(createRequire(import.meta.url).resolve('@electric-sql/pglite'));
  const hash = createHash('sha256').update(build).digest('hex').slice(0, 16);
  const file = join(cacheFolder, `pglite-${hash}.tar`);
  if (!existsSync(file)) {
    const empty = await create({});
    const files = await empty.dumpDataDir('none');
    await empty.close();
    const draft = `${file}.${randomUUID()}`;
    await mkdir(cacheFolder, { recursive: true });
    await writeFile(draft, new Uint8Array(await files.arrayBuffer()));
    await rename(draft, file);
  }
  return new Blob([await readFile(file)]);
}

function poolOf(pglite: PGlite, afterClose?: () => Promise<void>): PostgresPool {
  let free = Promise.resolve();
  async function connect(): Promise<PostgresPoolClient> {
    const turn = free;
    let release!: () => void;
    free = new Promise((resolve) => (release = resolve));
    await turn;
    const query = async (text: string, values: unknown[]): Promise<unknown> => {
      const { rows, affectedRows = 0 } = await pglite.query(text, values);
      // Kysely reports a row count only for a command that writes.
      return { rows, rowCount: affectedRows, command: 'UPDATE' };
    };
    return { query: query as PostgresPoolClient['query'], release };
  }
  return {
    connect,
    async end() {
      const last = await connect();
      await pglite.close();
      await afterClose?.();
      last.release();
    },
  };
}
