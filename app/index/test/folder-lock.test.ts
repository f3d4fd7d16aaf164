import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lockFolder } from '../src/store/folder-lock';

async function newFolder(pid?: string) {
  const folder = await mkdtemp(join(tmpdir(), 'trine-lock-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  if (pid !== undefined) await writeFile(join(folder, 'server.pid'), pid);
  return folder;
}

test('a folder has one user at a time', async () => {
  const folder = await newFolder();
  const unlock = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow(`Process ${process.pid} is using the index`);
  await unlock();
  await expect(lockFolder(folder)).resolves.toBeTypeOf('function');
  await expect(lockFolder(await newFolder(String(process.ppid)))).rejects.toThrow(
    'TRINE_DATABASE_URL',
  );
});

test.each([
  ['had the same process id, as in a container', String(process.pid)],
  ['lost its id in a power cut', ''],
])('the lock of a killed server that %s is taken over', async (_, pid) => {
  await expect(lockFolder(await newFolder(pid))).resolves.toBeTypeOf('function');
});
