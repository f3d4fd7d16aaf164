import { SnapshotError } from './error';

const NOT_TEXT: readonly (readonly [magic: string, what: string])[] = [
  ['504b0304', 'a workbook or a zip archive'],
  ['d0cf11e0', 'an Excel workbook'],
  ['1f8b', 'a gzip archive'],
  ['25504446', 'a PDF'],
];

/** The text of a file in any encoding that editors and spreadsheets write, with `\n` line ends. */
export function decodeText(bytes: Buffer): string {
  const magic = bytes.toString('hex', 0, 4);
  const binary = NOT_TEXT.find(([prefix]) => magic.startsWith(prefix));
  if (binary) throw new SnapshotError(`this is ${binary[1]}. Save the list as CSV.`, 1);

  return decode(bytes)
    .replace(/\r\r\n|\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g, '');
}

function decode(bytes: Buffer): string {
  const magic = bytes.toString('hex', 0, 4);
  if (/^(fffe|..00)0000$/.test(magic)) return decodeUtf32(bytes, true);
  if (/^0000(feff|00..)$/.test(magic)) return decodeUtf32(bytes, false);
  if (magic.startsWith('fffe') || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (magic.startsWith('feff') || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Addresses and digits are ASCII in every legacy code page, so the choice changes no value.
    return new TextDecoder('windows-1252').decode(bytes).replace(/^\u00ef\u00bb\u00bf/, '');
  }
}

/** `TextDecoder` has no UTF-32. Characters past U+FFFF occur only in titles and notes. */
function decodeUtf32(bytes: Buffer, littleEndian: boolean): string {
  const units = Buffer.alloc(Math.floor(bytes.length / 4) * 2);
  for (let at = 0; at < units.length; at += 2) {
    const point = littleEndian ? bytes.readUInt32LE(at * 2) : bytes.readUInt32BE(at * 2);
    units.writeUInt16LE(point > 0xffff ? 0xfffd : point, at);
  }
  return units.toString('utf16le');
}
