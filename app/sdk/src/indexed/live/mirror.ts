import { type Address, containsBytes, type EncodedAccount } from '@solana/kit';
import { type AccountChange, applyChange, kindOf, mayEnter } from '../change';
import { BEHIND } from '../http';
import type { AccountSource, BytesAt, KindName } from '../source';

interface Copy {
  /** What the index had reached when it was read. `undefined` while it is being read. */
  slot?: bigint;
  account?: EncodedAccount | null;
  readonly length: number | undefined;
  readonly loading: Promise<unknown>;
}

interface Scan {
  slot?: bigint;
  readonly filters: readonly BytesAt[];
  /** Every account that passes the filters, and some that may. */
  readonly candidates: Set<Address>;
  /** The accounts of its kind that changed while it was being read. */
  readonly overtaken: Set<Address>;
  loading: Promise<unknown>;
}

/** Whether what was read at a slot, and kept up since, has the page's last transaction in it. */
export type IsFresh = (program: Address, slot: bigint) => boolean;

/** Hears the name of each thing that a read uses. `Mirror.apply` gives the same names. */
export type Note = (name: string) => void;

const MOST_COPIES = 50_000;

/** The accounts and scans that a page has read, kept current by the stream's changes. */
export class Mirror {
  readonly #copies = new Map<Address, Copy>();
  readonly #scans = new Map<string, Scan>();

  constructor(
    private readonly index: AccountSource,
    private readonly isFresh: IsFresh,
  ) {}

  get isFull(): boolean {
    return this.#copies.size > MOST_COPIES;
  }

  /** Returns the names of what it changed. */
  apply(changes: readonly AccountChange[], at: bigint): string[] {
    return changes.flatMap((change) => {
      const [address, kind] = change;
      const copy = this.#copies.get(address);
      // An answer can overtake the stream, and a copy must not go back in time.
      if (copy && (copy.slot ?? 0n) <= at) {
        const isCut = copy.length !== undefined;
        const account =
          copy.account === undefined ? undefined : applyChange(copy.account, change, isCut);
        if (account === undefined) this.#copies.delete(address);
        else copy.account = account;
      }

      const entered = [...this.#scans].filter(([, { slot, filters, overtaken, candidates }]) => {
        if (slot === undefined && kindOf(filters[0]?.bytes ?? new Uint8Array()) === kind) {
          overtaken.add(address);
        }
        return mayEnter(filters, change) && candidates.add(address);
      });
      return [address, ...entered.map(([name]) => name)];
    });
  }

  async accounts(
    note: Note,
    program: Address,
    addresses: readonly Address[],
    length?: number,
  ): Promise<(EncodedAccount | null)[]> {
    addresses.forEach(note);
    const copies = new Map(addresses.map((address) => [address, this.#copies.get(address)]));
    const missing = [...copies]
      .filter(([, copy]) => !copy || copy.length !== length || !this.#usable(program, copy))
      .map(([address]) => address);
    for (const [address, copy] of this.#load(program, missing, length)) copies.set(address, copy);
    await Promise.all([...copies.values()].flatMap((copy) => copy?.loading ?? []));
    return addresses.map((address) => this.#fresh(program, copies.get(address)).account ?? null);
  }

  async scan(
    note: Note,
    program: Address,
    filters: readonly BytesAt[],
    kind: KindName,
  ): Promise<EncodedAccount[]> {
    const name = [program, ...filters.map(({ offset, bytes }) => [offset, ...bytes])].join(' ');
    note(name);
    let scan = this.#scans.get(name);
    if (!scan || !this.#usable(program, scan)) scan = this.#startScan(name, program, filters, kind);
    await scan.loading;
    const { candidates } = this.#fresh(program, scan);
    const addresses = [...candidates];
    const accounts = await this.accounts(note, program, addresses);
    return addresses.flatMap((address, at) => {
      const account = accounts[at];
      if (account && filters.every((it) => containsBytes(account.data, it.bytes, it.offset))) {
        return [account];
      }
      // If it has changed again since, it is still a candidate.
      if (this.#copies.get(address)?.account === account) candidates.delete(address);
      return [];
    });
  }

  #usable(program: Address, { slot }: { slot?: bigint }): boolean {
    return slot === undefined || this.isFresh(program, slot);
  }

  #fresh<Kept extends { slot?: bigint }>(program: Address, kept: Kept | undefined): Kept {
    if (kept && this.#usable(program, kept)) return kept;
    throw new Error(BEHIND);
  }

  #load(program: Address, addresses: Address[], length: number | undefined): Map<Address, Copy> {
    const copies = new Map<Address, Copy>();
    if (addresses.length === 0) return copies;
    const loading = this.index.accounts(program, addresses, length).then(({ slot, value }) => {
      [...copies.values()].forEach((copy, at) => Object.assign(copy, { slot, account: value[at] }));
    });
    loading.catch(() => {
      for (const [address, copy] of copies) {
        if (this.#copies.get(address) === copy) this.#copies.delete(address);
      }
    });
    for (const address of addresses) copies.set(address, { length, loading });
    for (const [address, copy] of copies) this.#copies.set(address, copy);
    return copies;
  }

  #startScan(name: string, program: Address, filters: readonly BytesAt[], kind: KindName): Scan {
    const [candidates, overtaken] = [new Set<Address>(), new Set<Address>()];
    const loading = this.index.scan(program, filters, kind).then(({ slot, value }) => {
      for (const account of value) {
        candidates.add(account.address);
        if (overtaken.has(account.address)) continue;
        this.#copies.set(account.address, { slot, account, length: undefined, loading });
      }
      overtaken.clear();
      scan.slot = slot;
    });
    loading.catch(() => this.#scans.get(name) === scan && this.#scans.delete(name));
    const scan: Scan = { filters, candidates, overtaken, loading };
    this.#scans.set(name, scan);
    return scan;
  }
}
