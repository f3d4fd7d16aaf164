// Finds Postgres's programs, and installs them where there are none.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { inCheckout } from '@trine/node';

const UNPACKED = inCheckout('target/postgres');

export const isRoot = process.getuid?.() === 0;

function onPath(name: string): string | undefined {
  return process.env.PATH?.split(delimiter).find((folder) => existsSync(join(folder, name)));
}

/** Debian keeps each version's programs off the path. */
function debianFolder(root: string): string | undefined {
  const versions = join(root, 'usr/lib/postgresql');
  return (existsSync(versions) ? readdirSync(versions) : [])
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(versions, version, 'bin'))
    .find((folder) => existsSync(join(folder, 'initdb')));
}

function find(): string | undefined {
  return (
    process.env.POSTGRES_BIN ?? debianFolder('/') ?? onPath('initdb') ?? debianFolder(UNPACKED)
  );
}

function run(command: string, args: readonly string[], cwd?: string): string {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive', LC_ALL: 'C' };
  return execFileSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
}

/** Without root, the packages and whatever they lack are unpacked into the checkout. */
function unpackPostgres(into: string): void {
  mkdirSync(join(into, '..'), { recursive: true });
  const work = mkdtempSync(`${into}-`);
  try {
    for (const folder of ['lists/partial', 'cache', 'root']) {
      mkdirSync(join(work, folder), { recursive: true });
    }
    const own = ['-o', `Dir::State::Lists=${work}/lists`, '-o', `Dir::Cache=${work}/cache`];
    run('apt-get', [...own, 'update']);
    const server = /postgresql-\d+/.exec(run('apt-cache', [...own, 'depends', 'postgresql']))?.[0];
    const plan = run('apt-get', [
      ...own,
      'install',
      '--simulate',
      '--no-install-recommends',
      'postgresql',
    ]);
    // One that is only older has its version in square brackets, and will do.
    const libraries = [...plan.matchAll(/^Inst (lib\S+) \(/gm)].map(([, name = '']) => name);
    run('apt-get', [...own, 'download', server ?? 'postgresql', ...libraries], work);
    for (const file of readdirSync(work).filter((name) => name.endsWith('.deb'))) {
      run('dpkg-deb', ['--extract', file, 'root'], work);
    }
    if (!existsSync(into)) renameSync(join(work, 'root'), into);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

export interface Programs {
  readonly folder: string;
  readonly env: NodeJS.ProcessEnv;
}

export function postgresPrograms(): Programs {
  if (!find() && onPath('apt-get')) {
    if (isRoot) {
      const wait = ['-o', 'DPkg::Lock::Timeout=300'];
      run('apt-get', [...wait, 'update']);
      run('apt-get', [...wait, 'install', '--yes', '--no-install-recommends', 'postgresql']);
    } else unpackPostgres(UNPACKED);
  }
  const folder = find();
  if (!folder) {
    throw new Error(
      'The tests need Postgres 14 or later. Install it, or set POSTGRES_BIN to the folder of its initdb.',
    );
  }
  const LD_LIBRARY_PATH = folder.startsWith(UNPACKED) ? unpackedLibraries() : undefined;
  return { folder, env: { PATH: process.env.PATH, LD_LIBRARY_PATH } };
}

function unpackedLibraries(): string {
  return ['lib', 'usr/lib']
    .map((it) => join(UNPACKED, it))
    .filter((lib) => existsSync(lib))
    .flatMap((lib) => readdirSync(lib).map((it) => join(lib, it)))
    .filter((it) => basename(it).includes('-linux-'))
    .join(delimiter);
}
