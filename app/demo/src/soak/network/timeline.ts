import {
  getBase64Encoder,
  getCompiledTransactionMessageDecoder,
  getTransactionDecoder,
} from '@solana/kit';

export interface Call {
  readonly method: string;
  readonly params: readonly unknown[];
}

export interface Answer {
  readonly result?: unknown;
  readonly error?: { readonly code: number; readonly message: string };
}

/** An account as the RPC gives it in base64. */
export interface RawAccount {
  readonly data: readonly [string, 'base64'];
  readonly lamports: number;
  readonly owner: string;
}

interface Image {
  readonly slot: number;
  readonly account: RawAccount | null;
}

const CLOCK = 'SysvarC1ock11111111111111111111111111111111';
const CLOCK_EVERY_MS = 250;

/**
 * The local chain, which keeps no past states, together with each account as it was before every
 * transaction that passed through here. From those, a node that is behind can be played.
 */
export class Timeline {
  /** The newest slot seen. */
  slot = 0;
  readonly #images = new Map<string, Image[]>();
  readonly #timer: NodeJS.Timeout;

  constructor(private readonly rpcUrl: string) {
    this.#timer = setInterval(() => void this.readClock().catch(() => undefined), CLOCK_EVERY_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  readClock(): Promise<void> {
    return this.#remember([CLOCK]);
  }

  /** The chain's own answer. */
  async ask(call: Call): Promise<Answer> {
    if (call.method === 'sendTransaction')
      await this.#remember(writableIn(call.params[0] as string));
    const response = await fetch(this.rpcUrl, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, ...call }),
    });
    return (await response.json()) as Answer;
  }

  /** An account as it was in `slot`, or `undefined` if nothing has written to it since. */
  accountAt(address: string, slot: number): RawAccount | null | undefined {
    return this.#images.get(address)?.find((image) => image.slot > slot)?.account;
  }

  /** Every account that has been written to since `slot`, as it was then. */
  changedSince(slot: number): Map<string, RawAccount | null> {
    const changed = new Map<string, RawAccount | null>();
    for (const [address, images] of this.#images) {
      if (images.some((image) => image.slot > slot)) {
        changed.set(address, this.accountAt(address, slot) ?? null);
      }
    }
    return changed;
  }

  async #remember(addresses: readonly string[]): Promise<void> {
    const params = [addresses, { commitment: 'confirmed', encoding: 'base64' }];
    const { result } = await this.ask({ method: 'getMultipleAccounts', params });
    const { context, value } = result as {
      context: { slot: number };
      value: (RawAccount | null)[];
    };
    this.slot = Math.max(this.slot, context.slot);
    for (const [at, address] of addresses.entries()) {
      const images = this.#images.get(address) ?? [];
      images.push({ slot: context.slot, account: value[at] ?? null });
      this.#images.set(address, images);
    }
  }
}

function writableIn(wire: string): string[] {
  const { messageBytes } = getTransactionDecoder().decode(getBase64Encoder().encode(wire));
  const { header, staticAccounts } = getCompiledTransactionMessageDecoder().decode(messageBytes);
  return staticAccounts.slice(0, staticAccounts.length - header.numReadonlyNonSignerAccounts);
}
