import { randomUUID } from 'node:crypto';
import { link, mkdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** In a container, a killed server's process id is also its successor's. */
const HELD_HERE = new Set<string>();

/** Two PGlites in one folder would corrupt it. Returns what unlocks it. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true });
  const file = join(await realpath(folder), 'server.pid');
  const text = await readFile(file, 'utf8').catch(() => undefined);
  const holder = Number(text);
  if (holder === process.pid ? HELD_HERE.has(file) : holder > 0 && isRunning(holder)) {
    throw new Error(
      `Process ${holder} is using the index in ${folder}. Stop it, or give both a TRINE_DATABASE_URL. If it is no Trine server, delete ${file}.`,
    );
  }
  if (text !== undefined) await rm(file, { force: true });
  // The file appears with the id in it, so a server that starts just then cannot take it for stale.
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, String(process.pid));
  await link(draft, file).finally(() => rm(draft));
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
