import { decodeText } from '@trine/node';

import { SnapshotError } from './error';

const NOT_TEXT: readonly (readonly [magic: string, what: string])[] = [
  ['504b0304', 'a workbook or a zip archive'],
  ['d0cf11e0', 'an Excel workbook'],
  ['1f8b', 'a gzip archive'],
  ['25504446', 'a PDF'],
];

/** A list's text, with `\n` line ends and none of the invisible marks that pasting brings. */
export function listText(bytes: Buffer): string {
  const magic = bytes.toString('hex', 0, 4);
  const binary = NOT_TEXT.find(([prefix]) => magic.startsWith(prefix));
  if (binary) throw new SnapshotError(`this is ${binary[1]}. Save the list as CSV.`, 1);

  // A UTF-8 file that a legacy editor added to keeps its mark, which then reads as three letters.
  return decodeText(bytes)
    .replace(/^\u00ef\u00bb\u00bf/, '')
    .replace(/\r\r\n|\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g, '');
}
