import { containsBytes, getBase64Encoder, isSignature, type Signature } from '@solana/kit';
import { CATALOGS, type GameEvents } from './catalogs';
import { gameOf, type Trine } from './client';
import { InputError, TrineError } from './errors';
import type { Game } from './games';

export type EventName<G extends Game> = keyof GameEvents[G] & string;

/** An event of one game. Checking `name` narrows `data`. */
export type GameEvent<G extends Game> = {
  [N in EventName<G>]: { readonly game: G; readonly name: N; readonly data: GameEvents[G][N] };
}[EventName<G>];

export type TrineEvent = { [G in Game]: GameEvent<G> }[Game];

const INVOKE = /^Program (\w{32,44}) invoke \[\d+\]$/;
const RETURN = /^Program \w{32,44} (?:success$|failed: )/;
const DATA = 'Program data: ';

/** The games' events in a transaction's logs. The same bytes from another program do not count. */
export function parseEvents(trine: Trine, logs: readonly string[]): TrineEvent[] {
  const events: TrineEvent[] = [];
  const running: string[] = [];
  for (const line of logs) {
    // A node may log short lines after dropping long ones, so nothing later can be attributed.
    if (line === 'Log truncated') break;
    const invoked = INVOKE.exec(line)?.[1];
    if (invoked) running.push(invoked);
    else if (RETURN.test(line)) running.pop();
    const game = line.startsWith(DATA) ? gameOf(trine, running.at(-1) ?? '') : undefined;
    if (!game) continue;
    const bytes = getBase64Encoder().encode(line.slice(DATA.length));
    const kind = CATALOGS[game].events.find((it) => containsBytes(bytes, it.discriminator, 0));
    if (!kind) continue;
    const data = kind.decoder().decode(bytes, kind.discriminator.length);
    events.push({ game, name: kind.name, data } as TrineEvent);
  }
  return events;
}

/** The events of a confirmed transaction. One that failed has none, whatever it logged. */
export async function fetchEvents(trine: Trine, signature: string): Promise<TrineEvent[]> {
  const transaction = await trine.rpc
    .getTransaction(parseSignature(signature), {
      commitment: 'confirmed',
      encoding: 'base64',
      maxSupportedTransactionVersion: 0,
    })
    .send();
  if (!transaction?.meta) {
    throw new TrineError('not-found', `The RPC server has no transaction ${signature}.`);
  }
  return transaction.meta.err ? [] : parseEvents(trine, transaction.meta.logMessages ?? []);
}

/** The data of each event with this name. */
export function eventsNamed<G extends Game, N extends EventName<G>>(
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
