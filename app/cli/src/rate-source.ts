import { readFile } from 'node:fs/promises';

import { decodeText } from '@trine/node';
import { InputError, parseAmount } from '@trine/sdk';
import { USDT_RATE_DECIMALS } from '@trine/sdk/zodiac';

const TIMEOUT_MS = 10_000;

/**
 * The rate that a file or a URL gives now, in billionths. It holds one number, or JSON with the
 * number at the dotted `field`. No message names a URL, which may hold a key.
 */
export async function readRate(source: string, field: string | undefined): Promise<bigint> {
  const text = (await (isUrl(source) ? download(source) : load(source))).trim();
  if (field === undefined && /^[[{]/.test(text)) {
    throw new InputError('The source gives JSON. Name the rate in it with --field.');
  }
  const value = field === undefined ? text : pick(text, field);
  const digits =
    typeof value === 'number'
      ? value.toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 20 })
      : value;
  if (!/^\d+(\.\d+)?$/.test(digits)) {
    throw new InputError('The source must give a number with a decimal point, such as 0.25.');
  }
  // Feeds quote more places than the program keeps.
  const kept = digits.replace(new RegExp(`(\\.\\d{${USDT_RATE_DECIMALS}})\\d+`), '$1');
  return parseAmount(kept, USDT_RATE_DECIMALS, { decimalMark: '.' });
}

export function isUrl(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

async function load(path: string): Promise<string> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot read the rate from ${path} (${error.code}).`);
  });
  return decodeText(bytes);
}

async function download(url: string): Promise<string> {
  const unreachable = (): never => {
    throw new InputError('The rate source cannot be reached.');
  };
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(unreachable);
  if (!response.ok) throw new InputError(`The rate source answered ${response.status}.`);
  return response.text().catch(unreachable);
}

function pick(json: string, field: string): string | number {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new InputError('The rate source did not give JSON.');
  }
  for (const key of field.split('.')) value = (value as Record<string, unknown> | null)?.[key];
  if (typeof value === 'string' || typeof value === 'number') return value;
  throw new InputError(`The rate source has no number at ${field}.`);
}
