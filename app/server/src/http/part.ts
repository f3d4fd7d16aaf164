import type { Log } from '@trine/node';
import type { Trine } from '@trine/sdk';
import type { Context, Hono } from 'hono';
import type { Registry } from 'prom-client';

import type { ClientOf } from './request';

/** What the server gives to each of its optional parts. */
export interface PartContext {
  /** The server's own connection. */
  readonly trine: Trine;
  /** A connection whose calls are charged to the request's client. */
  readonly trineFor: (c: Context) => Trine;
  readonly clientOf: ClientOf;
  readonly log: Log;
  /** What `/metrics` shows. */
  readonly metrics: Registry;
  /** Aborts when the server closes. */
  readonly stop: AbortSignal;
}

export interface PartHealth {
  /** Each number and flag is also a gauge in `/metrics`. */
  readonly values: Readonly<Record<string, number | string | boolean | null>>;
  /** Each says what the operator should do. */
  readonly warnings: readonly string[];
}

/** Something that a server may run without, such as the sponsor. */
export interface ServerPart {
  /** Its routes are under `/api/NAME`, and it is `NAME` in `features` and in `/health`. */
  readonly name: string;
  readonly routes: Hono;
  health?(): Promise<PartHealth>;
}

export type MakePart = (context: PartContext) => ServerPart;
