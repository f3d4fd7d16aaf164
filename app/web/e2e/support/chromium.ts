import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The tests talk to loopback only. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findChromium(): string {
  const chosen = process.env.CHROMIUM;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROMIUM is ${chosen}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    chosen ||
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
      existsSync(path),
    );
  if (!found) {
    throw new Error(
      'The browser tests need Chromium. Install it (`apt-get install chromium`), or set CHROMIUM to its path.',
    );
  }
  return found;
}
