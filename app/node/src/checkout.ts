import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));

/** The absolute form of a path in this checkout. With no argument, the checkout itself. */
export function inCheckout(...parts: string[]): string {
  return join(CHECKOUT, ...parts);
}
