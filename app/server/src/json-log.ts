import type { Log } from '@trine/node';

import type { ServedRequest } from './http/observe';

function write(entry: object): void {
  process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), ...entry })}\n`);
}

export const jsonLog: Log = (level, message) => write({ level, message });

export function logRequest(request: ServedRequest): void {
  write({ level: 'info', message: 'request', ...request });
}
