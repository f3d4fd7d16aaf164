const UNITS = [
  ['d', 86_400],
  ['h', 3_600],
  ['m', 60],
  ['s', 1],
] as const;

/** The two largest units: "1d 23h", "4m 5s", "48s". */
export function formatDuration(seconds: number | bigint): string {
  let left = Math.max(0, Math.ceil(Number(seconds)));
  const parts = UNITS.map(([unit, size]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return { count, unit };
  });
  const first = parts.findIndex(({ count }) => count > 0);
  if (first < 0) return '0s';
  return parts
    .slice(first, first + 2)
    .filter(({ count }) => count > 0)
    .map(({ count, unit }) => `${count}${unit}`)
    .join(' ');
}

/** Always in English, to match the amounts that the SDK formats. */
export function formatNumber(value: number | bigint, maximumFractionDigits: number = 2): string {
  return new Intl.NumberFormat('en', { maximumFractionDigits }).format(value);
}

/** Basis points as a percentage: 1,250 is "12.5%". */
export function formatBps(bps: number | bigint): string {
  return `${formatNumber(Number(bps) / 100)}%`;
}

export function shortAddress(address: string): string {
  return `${address.slice(0, 4)}…${address.slice(-4)}`;
}

/** "happyWater" and "HappyWater" both become "Happy water". */
export function titleCase(name: string): string {
  const words = name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Wallets reject with plain objects and strings, as well as with errors. */
export function reasonFor(error: unknown): string {
  const message = error instanceof Object && 'message' in error ? error.message : error;
  return typeof message === 'string' && message ? message : 'Something went wrong. Try again.';
}

/** "1 card", "2 cards". */
export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}
