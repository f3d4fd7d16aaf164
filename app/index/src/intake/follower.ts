// Brings one program's rows up to the chain. The cursor is the newest finalized transaction, so each
// listing shows what is new, which provisional transactions are now final, and which are gone.

import type { Address, EncodedAccount, Signature } from '@solana/kit';
import type { Log } from '@trine/node';
import { type Program, PROGRAM_TITLES, programOf, type Trine } from '@trine/sdk';
import { parseLogs, UNREADABLE_EVENT } from '@trine/sdk/indexed';
import { type Selectable, type SelectQueryBuilder, sql, type Updateable } from 'kysely';
import { among, chunks, insertAll } from '../store/rows';
import type { Db, Tables } from '../store/tables';
import { type AccountState, type AccountStates, writeAccounts } from '../write/accounts';
import { writeChange } from '../write/changes';
import { dropEvents, eventId, type NewEvent, writeEvents } from '../write/events';
import { writeTokenAmounts } from '../write/token-amounts';
import { type PlacedEntry, slotsAfter } from './listing';
import type { ChainNode, Transaction } from './node';

export interface Following {
  readonly db: Db;
  readonly node: ChainNode;
  readonly trine: Trine;
  readonly log: Log;
  readonly pageSize: number;
  /** Called after each commit. */
  readonly onWrite: () => void;
}

export interface Look {
  /** Whether any transaction was new. */
  readonly found: boolean;
  /** Whether this was the program's first build. */
  readonly first: boolean;
}

type Cursor = Selectable<Tables['cursors']>;
type Provisional = Selectable<Tables['provisional']>;
/** A transaction that the node cannot give has no details. */
type Fetched = PlacedEntry & Partial<Transaction>;

const TRANSACTIONS_PER_WRITE = 100;
const PARALLEL_FETCHES = 4;
/** After this long without a look, the node may have pruned what happened meanwhile. */
const AWAY_MS = 60_000;
/** How many rounds wait for a finalized transaction that the node lists but does not return. */
const PATIENCE = 5;
const FIRST_EVENTS = ['GameInitialized', 'MarketInitialized'];

export class Follower {
  readonly #address: Address;
  #lookedAt = -Infinity;
  #misses = 0;

  constructor(
    readonly program: Program,
    private readonly context: Following,
  ) {
    this.#address = programOf(context.trine, program);
  }

  /** `firstUnlisted` gives the slot of the oldest transaction that is announced but not listed. */
  async catchUp(
    firstUnlisted?: (listed: ReadonlySet<Signature>) => bigint | undefined,
  ): Promise<Look> {
    const { db, node, pageSize } = this.context;
    const lookedAt = this.#lookedAt;
    this.#lookedAt = -Infinity;
    if (performance.now() - lookedAt > AWAY_MS) await this.#bridgeGap();

    const cursor = await this.#cursor();
    const rows = await this.#provisional().execute();
    const unseen = new Map(rows.map((row) => [row.signature, row]));
    const listed = new Set<Signature>();
    let [slot, found] = [node.slot, false];
    let batch: PlacedEntry[] = [];
    const flush = async (upTo: bigint, progress: Updateable<Tables['cursors']>): Promise<void> => {
      const fresh = await this.#reconcile(batch, unseen, upTo);
      found ||= fresh.length > 0;
      const final = batch.findLast(({ finalized }) => finalized);
      await this.#write(fresh, final, cursor, progress);
    };
    for await (const entries of slotsAfter(node, {
      program: this.#address,
      until: cursor.signature,
      untilSlot: cursor.signature_slot,
      pageSize,
      // A writer that is silent for long loses its lock.
      onPage: () => sql`select 1`.execute(db),
    })) {
      if (batch.length >= TRANSACTIONS_PER_WRITE) {
        await flush(batch.at(-1)?.slot ?? 0n, {});
        batch = [];
      }
      for (const entry of entries) {
        if (!entry.finalized) listed.add(entry.signature);
        if (entry.slot > slot) slot = entry.slot;
      }
      batch.push(...entries);
    }
    for (const { signature } of batch) listed.add(signature);
    const unlisted = firstUnlisted?.(listed);
    if (unlisted !== undefined && unlisted <= slot) slot = unlisted - 1n;
    await flush(node.slot, { slot: slot > cursor.slot ? slot : cursor.slot });
    this.#lookedAt = performance.now();
    return { found, first: cursor.slot === 0n };
  }

  /**
   * Takes back the provisional transactions that a listing up to a slot contradicts, and returns
   * its entries that are still to be written. What it has dealt with leaves `unseen`.
   */
  async #reconcile(
    batch: readonly PlacedEntry[],
    unseen: Map<Signature, Provisional>,
    upTo: bigint,
  ): Promise<PlacedEntry[]> {
    const entries = new Map(batch.map((entry) => [entry.signature, entry]));
    const [gone, displaced]: [Provisional[], Provisional[]] = [[], []];
    for (const row of unseen.values()) {
      const entry = entries.get(row.signature);
      if (!entry && row.slot > upTo) continue;
      unseen.delete(row.signature);
      if (entry?.slot !== row.slot) gone.push(row);
      // A node can list part of a slot, and an event's id depends on what came before it there.
      else if (entry.place !== row.place) displaced.push(row);
      else entries.delete(row.signature);
    }
    if (gone.length > 0) await this.#dropFork(gone);
    if (displaced.length > 0) await this.#commit({}, (db) => this.#unwrite(db, displaced));
    return [...entries.values()].filter(({ failed }) => !failed);
  }

  #provisional(): SelectQueryBuilder<Tables, 'provisional', Provisional> {
    return this.context.db
      .selectFrom('provisional')
      .selectAll()
      .where('program', '=', this.program);
  }

  #cursor(): Promise<Cursor> {
    return this.context.db
      .selectFrom('cursors')
      .selectAll()
      .where('program', '=', this.program)
      .executeTakeFirstOrThrow();
  }

  /** Takes the first snapshot, or another if the node has pruned transactions that are not written. */
  async #bridgeGap(): Promise<void> {
    const { node, log } = this.context;
    const cursor = await this.#cursor();
    const first = await node.firstSlot();
    // The pass has no first event to show that its history is whole, so the games' speak for it.
    const isPass = this.program === 'pass';
    const start = { history_starts_at: isPass ? null : first };
    if (cursor.snapshot_slot === null) {
      await this.#snapshot(start);
      return;
    }
    const bridged = isPass ? cursor.snapshot_slot : (cursor.history_starts_at ?? 0n);
    const marks = [cursor.slot, cursor.signature_slot, bridged];
    const missed = marks.every((mark) => mark + 1n < first);
    const settle = (db: Db): Promise<unknown> =>
      db
        .deleteFrom('provisional')
        .where('program', '=', this.program)
        .where('slot', '<', first)
        .execute();
    if (!missed) {
      await settle(this.context.db);
      return;
    }
    log(
      'warn',
      `The RPC server has no history before slot ${first}, so some events of ${this.#title} are lost.`,
    );
    await this.#snapshot(start, settle);
  }

  get #title(): string {
    return PROGRAM_TITLES[this.program];
  }

  /** Reads all the program's accounts, and writes them in one transaction with `also`. */
  async #snapshot(
    progress: Updateable<Tables['cursors']>,
    also?: (db: Db) => Promise<unknown>,
  ): Promise<void> {
    const { node, trine } = this.context;
    const { slot, accounts } = await node.programAccounts(this.#address);
    await this.#commit({ ...progress, snapshot_slot: slot }, async (db) => {
      const stored = await db
        .selectFrom('accounts')
        .select('address')
        .where('program', '=', this.program)
        .execute();
      const states = new Map(stored.map(({ address }) => [address, null as AccountState | null]));
      for (const account of accounts) states.set(account.address, this.#stateOf(account));
      await writeAccounts(db, trine, this.program, states);
      await also?.(db);
      await writeChange(db, { slot, time: node.time, accounts: [], touched: [], reset: true });
    });
  }

  /** Accounts may hold the effects of others of the fork's transactions, so all are read again. */
  async #dropFork(gone: readonly Provisional[]): Promise<void> {
    const { node, log } = this.context;
    for (const { signature, slot } of gone) {
      if ((await node.slotOf(signature)) === slot) {
        throw new Error(`The RPC server has transaction ${signature}, but does not list it.`);
      }
    }
    log('warn', `A fork dropped ${gone.length} confirmed transactions of ${this.#title}.`);
    await this.#snapshot({}, (db) => this.#unwrite(db, gone));
  }

  async #unwrite(db: Db, rows: readonly Provisional[]): Promise<void> {
    for (const row of rows) await dropEvents(db, this.context.trine, row);
    await this.#forget(db, rows);
  }

  /** Pages are read at different times, so all up to `final`'s slot is final, whatever they said. */
  async #write(
    entries: readonly PlacedEntry[],
    final: PlacedEntry | undefined,
    cursor: Cursor,
    progress: Updateable<Tables['cursors']>,
  ): Promise<void> {
    const { node, trine } = this.context;
    const fresh = await this.#fetch(entries);
    const settled = final
      ? await this.#provisional().where('slot', '<=', final.slot).execute()
      : [];
    const later = fresh.filter(({ slot }) => slot > (cursor.snapshot_slot ?? 0n));
    if (later.some(({ writable }) => !writable)) await this.#snapshot({});

    // A read may have shown a transaction that was then dropped unseen, so finality reads again.
    const addresses = [
      ...later.flatMap(({ writable = [] }) => writable),
      ...settled.flatMap(({ accounts }) => accounts),
    ];
    const read = addresses.length > 0 ? await node.accounts(addresses) : new Map<Address, null>();
    const states: AccountStates = new Map([...read].map(([at, it]) => [at, this.#stateOf(it)]));
    const events = fresh.flatMap((it) => this.#eventsOf(it));
    const moved = {
      ...progress,
      ...(final && { signature: final.signature, signature_slot: final.slot }),
      ...(events.some(({ name }) => FIRST_EVENTS.includes(name)) && { history_starts_at: null }),
    };

    await this.#commit(moved, async (db) => {
      const accounts = await writeAccounts(db, trine, this.program, states);
      await writeTokenAmounts(db, read, 'known');
      const links = await writeEvents(db, trine, events);
      await this.#forget(db, settled);
      const ours = new Set(accounts.map(({ address }) => address));
      await insertAll(
        db,
        'provisional',
        fresh
          .filter(({ slot }) => !final || slot > final.slot)
          .map(({ signature, slot, place, writable = [] }) => {
            const wrote = writable.filter((it) => ours.has(it) || states.get(it) !== null);
            return {
              program: this.program,
              signature,
              slot,
              place,
              accounts: JSON.stringify(wrote),
            };
          }),
      );
      if (cursor.slot === 0n || fresh.length + accounts.length === 0) return;
      const named = fresh.flatMap(({ writable = [], tokenOwners = [] }) => [
        ...writable,
        ...tokenOwners,
      ]);
      const head = { program: this.program, slot: progress.slot ?? cursor.slot, time: node.time };
      await writeChange(db, { ...head, accounts, touched: [...named, ...links] });
    });
  }

  async #fetch(entries: readonly PlacedEntry[]): Promise<Fetched[]> {
    const fetched: Fetched[] = [];
    for (const some of chunks(entries, PARALLEL_FETCHES)) {
      const answers = await Promise.all(
        some.map((it) => this.context.node.transaction(it.signature)),
      );
      some.forEach((entry, at) => {
        const answer = answers[at];
        if (answer === 'missing' && (!entry.finalized || this.#misses++ < PATIENCE)) {
          throw new Error(
            `The RPC server lists transaction ${entry.signature}, but does not return it.`,
          );
        }
        fetched.push(typeof answer === 'object' ? { ...entry, ...answer } : entry);
      });
    }
    this.#misses = 0;
    return fetched;
  }

  #eventsOf({
    signature,
    slot,
    place,
    logs,
    keys = [this.#address],
    ...rest
  }: Fetched): NewEvent[] {
    const { program } = this;
    const time = rest.time ?? this.context.node.time;
    const { events, logged, gap } = parseLogs(this.context.trine, logs ?? []);
    const own: Pick<NewEvent, 'name' | 'data' | 'links'>[] = events.flatMap(({ game, name }, at) =>
      game === program ? { name, data: Uint8Array.from(logged[at] ?? []) } : [],
    );
    if (gap || !logs) own.push({ name: UNREADABLE_EVENT, data: new Uint8Array(), links: keys });
    return own.map((event, number) => {
      const id = eventId(slot, place, program, number);
      return { ...event, id, program, signature, slot, time };
    });
  }

  #stateOf(account: EncodedAccount | null): AccountState | null {
    if (account?.programAddress !== this.#address || account.lamports === 0n) return null;
    return { lamports: account.lamports, data: account.data as Uint8Array };
  }

  async #forget(db: Db, rows: readonly Provisional[]): Promise<void> {
    if (rows.length === 0) return;
    const signatures = rows.map(({ signature }) => signature);
    await db
      .deleteFrom('provisional')
      .where('program', '=', this.program)
      .where(among('signature', signatures))
      .execute();
  }

  /** Rows and cursor move together or not at all. */
  async #commit(
    progress: Updateable<Tables['cursors']>,
    write: (db: Db) => Promise<void>,
  ): Promise<void> {
    await this.context.db.transaction().execute(async (db) => {
      await write(db);
      await db
        .updateTable('cursors')
        .set({ program: this.program, ...progress })
        .$if(progress.slot !== undefined, (it) => it.set({ checked_at: sql`now()` }))
        .where('program', '=', this.program)
        .execute();
    });
    this.context.onWrite();
  }
}
