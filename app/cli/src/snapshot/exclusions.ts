import { listText } from './decode';
import { SnapshotError } from './error';
import { readWallet } from './wallet';

/** Every address in a file, whatever labels stand beside them. Text after `#` is a comment. */
export function readExclusions(file: Buffer): string[] {
  const addresses = listText(file)
    .split('\n')
    .flatMap((line, at) => {
      const found = line.replace(/#.*/, '').match(/[0-9A-Za-z]{26,}/g) ?? [];
      for (const address of found) readWallet(address, at + 1);
      return found;
    });
  if (addresses.length === 0) throw new SnapshotError('the file holds no address.');
  return addresses;
}
