// A real Postgres for tests and benchmarks, on a Unix socket in a folder of its own.

import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chown, mkdtemp } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { isRoot, postgresPrograms } from './install';

export interface Postgres {
  /** Creates an empty database, and returns its URL. */
  createDatabase(): Promise<string>;
  /** Runs a statement outside those databases. */
  administer(statement: string): Promise<void>;
  /** Ends the server at once, as a crash does. `restart` recovers what it had committed. */
  crash(): Promise<void>;
  restart(): Promise<void>;
  /** Also deletes its files. Both happen by themselves when this process ends. */
  stop(): Promise<void>;
}

const START_MS = 120_000;
/** Both wait for the end of their input, which comes however this process dies. */
const SERVE = '"$0" "$@" & server=$!; cat >/dev/null; kill -QUIT $server; wait $server';
const CLEAN = 'cat >/dev/null; until rm -rf "$0"; do sleep 1; done';

/** Postgres refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number =>
    Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return isRoot ? { uid: id('-u'), gid: id('-g') } : undefined;
}

async function end(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null) return;
  child.ref();
  const ended = once(child, 'exit');
  child.stdin?.end();
  await ended;
}

export async function startPostgres(): Promise<Postgres> {
  const { folder: bin, env } = postgresPrograms();
  const folder = await mkdtemp(join(tmpdir(), 'trine-postgres-'));
  const user = owner();
  if (user) await chown(folder, user.uid, user.gid);
  const options = { ...user, env, cwd: tmpdir() };
  const attend = (script: string, ...args: string[]): ChildProcess => {
    const child = spawn('sh', ['-c', script, ...args], {
      ...options,
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    child.unref();
    (child.stdin as Socket).unref();
    return child;
  };
  const cleaner = attend(CLEAN, folder);
  const data = `--pgdata=${join(folder, 'data')}`;
  const flags = ['--username=trine', '--auth=trust', '--no-sync', '--no-locale', '--encoding=UTF8'];
  await promisify(execFile)(join(bin, 'initdb'), [data, ...flags], options);

  const urlOf = (database: string): string =>
    `postgres://trine@localhost/${database}?host=${encodeURIComponent(folder)}`;
  async function administer(statement: string): Promise<void> {
    const client = new pg.Client(urlOf('postgres'));
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }

  let server: ChildProcess;
  async function restart(): Promise<void> {
    const settings = ['--listen_addresses=', `--unix_socket_directories=${folder}`, '--fsync=off'];
    server = attend(SERVE, join(bin, 'postgres'), '-D', join(folder, 'data'), ...settings);
    for (const giveUpAt = Date.now() + START_MS; ; await sleep(50)) {
      try {
        await administer('select 1');
        return;
      } catch (cause) {
        if (Date.now() > giveUpAt) throw new Error('Postgres did not start.', { cause });
      }
    }
  }
  await restart();

  let databases = 0;
  return {
    administer,
    restart,
    async createDatabase() {
      const name = `trine_${++databases}`;
      await administer(`create database ${name}`);
      return urlOf(name);
    },
    crash: () => end(server),
    async stop() {
      await end(server);
      await end(cleaner);
    },
  };
}

let shared: Promise<Postgres> | undefined;

/** The URL of an empty database, on one server for the whole process. */
export async function freshDatabase(): Promise<string> {
  return (await (shared ??= startPostgres())).createDatabase();
}
