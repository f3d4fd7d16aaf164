import {
  containsBytes,
  getBase64Encoder,
  isSignature,
  type ReadonlyUint8Array,
  type Signature,
} from '@solana/kit';
import { CATALOGS, type GameEvents } from './catalogs';
import { programAt, type Trine } from './client';
import { InputError, messageOf, TrineError } from './errors';
import type { Program } from './programs';
import { fetchOutcome, UnreadableError } from './transactions';

export type EventName<G extends Program> = keyof GameEvents[G] & string;

/** An event of one program. Checking `name` narrows `data`. */
export type GameEvent<G extends Program> = {
  [N in EventName<G>]: { readonly game: G; readonly name: N; readonly data: GameEvents[G][N] };
}[EventName<G>];

export type TrineEvent = { [G in Program]: GameEvent<G> }[Program];

const INVOKE = /^Program (\w{32,44}) invoke \[\d+\]$/;
const RETURN = /^Program \w{32,44} (?:success$|failed: )/;
const DATA = 'Program data: ';

export interface Parsed {
  readonly events: TrineEvent[];
  /** Each event's bytes, with its discriminator. */
  readonly logged: ReadonlyUint8Array[];
  /** Why some events may be missing. */
  readonly gap?: 'logs-cut' | 'bad-event';
}

export function parseLogs(trine: Trine, logs: readonly string[]): Parsed {
  const events: TrineEvent[] = [];
  const logged: ReadonlyUint8Array[] = [];
  const running: string[] = [];
  let gap: Parsed['gap'];
  for (const line of logs) {
    // A node may log short lines after dropping long ones, so nothing later can be attributed.
    if (line === 'Log truncated') return { events, logged, gap: 'logs-cut' };
    const invoked = INVOKE.exec(line)?.[1];
    if (invoked) running.push(invoked);
    else if (RETURN.test(line)) running.pop();
    const game = line.startsWith(DATA) ? programAt(trine, running.at(-1) ?? '') : undefined;
    if (!game) continue;
    try {
      const bytes = getBase64Encoder().encode(line.slice(DATA.length));
      const event = decodeEvent(game, bytes);
      if (!event) continue;
      events.push(event);
      logged.push(bytes);
    } catch {
      gap = 'bad-event';
    }
  }
  return { events, logged, gap };
}

/** An event from its logged bytes, or `undefined` for one that this SDK does not know. */
export function decodeEvent(game: Program, bytes: ReadonlyUint8Array): TrineEvent | undefined {
  const kind = CATALOGS[game].events.find((it) => containsBytes(bytes, it.discriminator, 0));
  if (!kind) return undefined;
  const data = kind.decoder().decode(bytes, kind.discriminator.length);
  return { game, name: kind.name, data } as TrineEvent;
}

/** The programs' events in a transaction's logs. The same bytes from another program do not count. */
export function parseEvents(trine: Trine, logs: readonly string[]): TrineEvent[] {
  return parseLogs(trine, logs).events;
}

export interface EventReading {
  readonly signature: Signature;
  /** A transaction that failed has none, whatever it logged. */
  readonly events: TrineEvent[];
  readonly failed: boolean;
  /** Present when some or all of its events could not be read. Its message says why. */
  readonly unreadable?: TrineError;
}

/** A confirmed transaction's events. Throws only if the whole transaction cannot be had. */
export async function fetchEventReading(trine: Trine, text: string): Promise<EventReading> {
  const signature = parseSignature(text);
  const { failed, logs } = await fetchOutcome(trine, signature);
  const { events, gap } = parseLogs(trine, failed ? [] : logs);
  return { signature, events, failed, unreadable: gap && new UnreadableError(signature, gap) };
}

/** The events of a confirmed transaction. One that failed has none, whatever it logged. */
export async function fetchEvents(trine: Trine, signature: string): Promise<TrineEvent[]> {
  return (await fetchEventReading(trine, signature)).events;
}

/** `fetchEvents` for one entry of a history. It never throws: `unreadable` says what went wrong. */
export function readEvents(trine: Trine, signature: Signature): Promise<EventReading> {
  return fetchEventReading(trine, signature).catch((cause: unknown) => {
    const unreadable =
      cause instanceof UnreadableError
        ? cause
        : new TrineError(
            'rpc',
            `Transaction ${signature} could not be fetched: ${messageOf(cause)}`,
            { cause },
          );
    return { signature, events: [], failed: false, unreadable };
  });
}

/** The data of each event with this name. */
export function eventsNamed<G extends Program, N extends EventName<G>>(
  events: readonly TrineEvent[],
  game: G,
  name: N,
): GameEvents[G][N][] {
  return events
    .filter((event) => event.game === game && (event.name as string) === name)
    .map((event) => event.data as GameEvents[G][N]);
}

function parseSignature(text: string): Signature {
  const trimmed = text.trim();
  if (/^[1-9A-HJ-NP-Za-km-z]+$/.test(trimmed) && isSignature(trimmed)) return trimmed;
  throw new InputError(`"${trimmed}" is not a transaction signature.`);
}
