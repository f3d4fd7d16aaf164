import { mkdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** In a container, a killed server's process id is also its successor's. */
const HELD_HERE = new Set<string>();

/** Two PGlites in one folder would corrupt it. Returns what unlocks it. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true });
  const file = join(await realpath(folder), 'server.pid');
  const holder = Number(await readFile(file, 'utf8').catch(() => 0));
  if (holder === process.pid ? HELD_HERE.has(file) : holder > 0 && isRunning(holder)) {
    throw new Error(
      `Process ${holder} is using the index in ${folder}. Stop it, or give both a TRINE_DATABASE_URL. If it is no Trine server, delete ${file}.`,
    );
  }
  if (holder > 0) await rm(file, { force: true });
  await writeFile(file, String(process.pid), { flag: 'wx' });
  HELD_HERE.add(file);
  return async () => {
    HELD_HERE.delete(file);
    await rm(file, { force: true });
  };
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
