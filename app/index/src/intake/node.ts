// Every RPC call that the intake makes.

import {
  type Address,
  type EncodedAccount,
  getI64Decoder,
  type GetSignaturesForAddressApi,
  isSolanaError,
  parseBase64RpcAccount,
  type Signature,
  SOLANA_ERROR__JSON_RPC__SERVER_ERROR_FILTER_TRANSACTION_NOT_FOUND as UNKNOWN_SIGNATURE,
} from '@solana/kit';
import type { TrineRpc } from '@trine/sdk';
import { ANY_VERSION, whyUnreadable } from '@trine/sdk/indexed';
import { chunks } from '../store/rows';

export interface Entry {
  readonly signature: Signature;
  readonly slot: bigint;
  readonly time: bigint | null;
  readonly failed: boolean;
  readonly finalized: boolean;
}

export interface Transaction {
  /** `null` if the node kept none. */
  readonly logs: readonly string[] | null;
  readonly keys: readonly Address[];
  readonly writable: readonly Address[];
  readonly tokenOwners: readonly Address[];
}

type Listed = ReturnType<GetSignaturesForAddressApi['getSignaturesForAddress']>;

const CLOCK = 'SysvarC1ock11111111111111111111111111111111' as Address;
const CLOCK_TIME_OFFSET = 32;
const ACCOUNTS_PER_CALL = 100;
const CONFIRMED = { commitment: 'confirmed' } as const;
const STALL_MS = 45_000;

export class ChainNode {
  /** The newest slot known to be confirmed. No later answer may come from before it. */
  slot = 0n;
  #clock = { time: 0n, at: 0 };
  #advancedAt = performance.now();
  /** Surfpool answers from a slot that is still open, and lists nothing before `minContextSlot`. */
  #surfpool = false;
  /** By program, a cursor that the node has pruned, and refuses as the end of a listing. */
  readonly #pruned = new Map<Address, Signature>();
  readonly #send: { abortSignal: AbortSignal };

  constructor(
    private readonly rpc: TrineRpc,
    stop: AbortSignal,
  ) {
    this.#send = { abortSignal: stop };
  }

  /** The chain's time, carried forward from the last reading. */
  get time(): bigint {
    return this.#clock.time + BigInt(Math.floor((performance.now() - this.#clock.at) / 1_000));
  }

  /** Returns the genesis hash. */
  async identify(): Promise<string> {
    this.#surfpool = 'surfnet-version' in (await this.rpc.getVersion().send(this.#send));
    return this.rpc.getGenesisHash().send(this.#send);
  }

  firstSlot(): Promise<bigint> {
    return this.rpc.getFirstAvailableBlock().send(this.#send);
  }

  /** Reads the clock as well. */
  async accounts(addresses: readonly Address[]): Promise<Map<Address, EncodedAccount | null>> {
    const found = new Map<Address, EncodedAccount | null>();
    for (const batch of chunks([...new Set([CLOCK, ...addresses])], ACCOUNTS_PER_CALL)) {
      const { context, value } = await this.rpc
        .getMultipleAccounts(batch, { ...CONFIRMED, encoding: 'base64', minContextSlot: this.slot })
        .send(this.#send);
      this.#answeredAt(context.slot);
      batch.forEach((address, at) => {
        found.set(address, value[at] ? parseBase64RpcAccount(address, value[at]) : null);
      });
    }
    const clock = found.get(CLOCK);
    if (!clock) throw new Error('The RPC server did not return the clock.');
    const time = getI64Decoder().decode(clock.data, CLOCK_TIME_OFFSET);
    this.#clock = { time, at: performance.now() };
    if (this.#clock.at - this.#advancedAt > STALL_MS) {
      throw new Error(`The RPC server has stopped at slot ${this.slot}.`);
    }
    return found;
  }

  async programAccounts(program: Address): Promise<{ slot: bigint; accounts: EncodedAccount[] }> {
    const config = { encoding: 'base64', withContext: true, minContextSlot: this.slot } as const;
    const { context, value } = await this.rpc
      .getProgramAccounts(program, { ...CONFIRMED, ...config })
      .send(this.#send);
    return {
      slot: this.#answeredAt(context.slot),
      accounts: value.map(({ pubkey, account }) => parseBase64RpcAccount(pubkey, account)),
    };
  }

  /** Newest first. `last` is the `before` of the next page, if there may be one. */
  async signatures(
    program: Address,
    range: { before?: Signature; until?: Signature; limit: number },
  ): Promise<{ entries: Entry[]; last?: Signature }> {
    const minContextSlot = this.#surfpool ? undefined : this.slot;
    const list = (until?: Signature): Promise<Listed> =>
      this.rpc
        .getSignaturesForAddress(program, { ...CONFIRMED, ...range, until, minContextSlot })
        .send(this.#send);
    const until = range.until === this.#pruned.get(program) ? undefined : range.until;
    const listed = await list(until).catch(async (error: unknown) => {
      if (!until || !isSolanaError(error, UNKNOWN_SIGNATURE)) throw error;
      const all = await list();
      this.#pruned.set(program, until);
      return all;
    });
    const entries = listed
      .filter(({ confirmationStatus }) => confirmationStatus !== 'processed')
      .map(({ signature, slot, blockTime, err, confirmationStatus }) => ({
        signature,
        slot,
        time: blockTime,
        failed: err !== null,
        finalized: confirmationStatus === 'finalized',
      }));
    if (entries[0]) this.#reach(entries[0].slot);
    return { entries, last: listed.length >= range.limit ? listed.at(-1)?.signature : undefined };
  }

  /** The slot that a transaction is in, or `null` if the chain does not have it. */
  async slotOf(signature: Signature): Promise<bigint | null> {
    const { context, value } = await this.rpc
      .getSignatureStatuses([signature], { searchTransactionHistory: true })
      .send(this.#send);
    this.#requireCurrent(context.slot);
    return value[0]?.slot ?? null;
  }

  /** `missing` may be temporary, and `unreadable` is not. */
  async transaction(signature: Signature): Promise<Transaction | 'missing' | 'unreadable'> {
    const found = await this.rpc
      .getTransaction(signature, { ...ANY_VERSION, encoding: 'json' })
      .send(this.#send)
      .catch((error: unknown) => {
        if (whyUnreadable(error) === 'version') return 'unreadable' as const;
        throw error;
      });
    if (!found || found === 'unreadable') return found ?? 'missing';
    const { meta, transaction } = found;
    if (!meta) return 'unreadable';
    const { accountKeys, header } = transaction.message;
    const signers = header.numRequiredSignatures;
    const isWritable = (_: Address, at: number): boolean =>
      at < signers
        ? at < signers - header.numReadonlySignedAccounts
        : at < accountKeys.length - header.numReadonlyUnsignedAccounts;
    const loaded = (meta as Partial<typeof meta>).loadedAddresses ?? { writable: [], readonly: [] };
    const balances = [...(meta.preTokenBalances ?? []), ...(meta.postTokenBalances ?? [])];
    return {
      logs: meta.logMessages,
      keys: [...accountKeys, ...loaded.writable, ...loaded.readonly],
      writable: [...accountKeys.filter(isWritable), ...loaded.writable],
      tokenOwners: balances.flatMap(({ owner }) => owner ?? []),
    };
  }

  #requireCurrent(slot: bigint): void {
    if (slot < this.slot) throw new Error(`The RPC server is behind slot ${this.slot}.`);
  }

  /** Returns the newest slot that the answer reflects whole. */
  #answeredAt(slot: bigint): bigint {
    this.#requireCurrent(slot);
    const whole = this.#surfpool ? slot - 1n : slot;
    this.#reach(whole);
    return whole;
  }

  #reach(slot: bigint): void {
    if (slot <= this.slot) return;
    this.slot = slot;
    this.#advancedAt = performance.now();
  }
}
