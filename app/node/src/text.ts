import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** Addresses and digits are the same in every legacy code page, so one of them stands for all. */
const ENCODINGS = [
  ...['utf-8', 'utf-8-sig', 'cp1252'],
  ...['utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'],
];

/** The text of a file as editors, shells and spreadsheets save it, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  const encoding = chardet.detect(bytes, options).encoding ?? 'utf-8';
  // iconv has no separate name for UTF-8 with a mark.
  return iconv.decode(bytes, encoding.replace(/-sig$/i, ''));
}
