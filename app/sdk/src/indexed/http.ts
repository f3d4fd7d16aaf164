// A server's index, over HTTP.

import { type EncodedAccount, getBase16Decoder, getBase64Encoder, lamports } from '@solana/kit';
import { type Deployment, programAddress } from '../deployment';
import { InputError, TrineError } from '../errors';
import { PROGRAMS } from '../programs';
import { withTimeout } from '../wait';
import {
  INDEX_LIMITS,
  INDEX_PATH,
  type IndexAnswer,
  type IndexedAccount,
  type IndexParams,
  type IndexRefusal,
  type IndexRoute,
} from './api';
import type { AccountSource } from './source';

export interface IndexConnection {
  /** The Trine server's address, such as `https://play.example.com`. */
  readonly url: string;
  readonly deployment: Deployment;
  /** The slot of the caller's last transaction, which the index is asked to catch up with. */
  readonly floor?: () => bigint;
  readonly fetch?: typeof fetch;
}

export type IndexClient = AccountSource & Required<Pick<AccountSource, 'query'>>;

export const BEHIND = "The server's index has not caught up with your last transaction yet.";

const TIMEOUT_MS = 10_000;
/** How long an index that is absent, or silent, is left alone, so that readers go straight to the RPC. */
const REST_MS = { absent: 60_000, silent: 2_000 };
const MOST_REMEMBERED = 200;

const sizes = new WeakMap<object, number>();

/** How many bytes an answer's body took to send: none if the server said that it had not changed. */
export function sizeOf(answer: object): number | undefined {
  return sizes.get(answer);
}

export function indexUrl(server: string, route: string): string {
  return `${server.replace(/\/+$/, '')}${INDEX_PATH}/${route}`;
}

/** An account of the index, as the RPC would give it. */
export function toEncoded(
  deployment: Deployment,
  account: IndexedAccount,
): (EncodedAccount & { exists: true }) | null {
  const program = programAddress(deployment, account.program);
  if (!program) return null;
  const data = getBase64Encoder().encode(account.data) as Uint8Array;
  return {
    address: account.address,
    data,
    executable: false,
    exists: true,
    lamports: lamports(BigInt(account.lamports)),
    programAddress: program,
    space: BigInt(data.length),
  };
}

export function connectIndex(connection: IndexConnection): IndexClient {
  const { deployment, floor = (): bigint => 0n } = connection;
  if (!/^https?:\/\/[^?#]+$/i.test(connection.url)) {
    throw new InputError(
      "The server's address must begin with http:// or https://, with no query.",
    );
  }
  const get = getter(connection);

  async function query<R extends IndexRoute>(
    route: R,
    params: IndexParams<R>,
  ): Promise<IndexAnswer<R>> {
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(params) as [string, unknown][]) {
      const text = ([value ?? []].flat() as (string | number | bigint)[]).join();
      if (text) search.set(name, text);
    }
    const minSlot = route === 'status' ? 0n : floor();
    const answer = (await get(route, search, minSlot)) as IndexAnswer<R>;
    if (answer.slot < minSlot) throw new TrineError('rpc', BEHIND);
    return answer;
  }

  return {
    query,
    async accounts(program, addresses, length) {
      const value: (EncodedAccount | null)[] = [];
      const slots: number[] = [];
      // Named, it is the only program for which the index has to catch up.
      const name = PROGRAMS.find((it) => programAddress(deployment, it) === program);
      for (let from = 0; from < addresses.length; from += INDEX_LIMITS.addresses) {
        const batch = addresses.slice(from, from + INDEX_LIMITS.addresses);
        const { slot, items } = await query('accounts', {
          addresses: batch,
          program: name,
          length,
        });
        const found = items.map((item) => item && toEncoded(deployment, item));
        value.push(...found.map((it) => (it?.programAddress === program ? it : null)));
        slots.push(slot);
      }
      return { slot: BigInt(slots[0] ?? 0), value };
    },
    async scan(_, [, ...fields], { game, name }) {
      const filters = fields.map((it) => `${it.offset}:${getBase16Decoder().decode(it.bytes)}`);
      const params = { program: game, kind: name, filters, limit: INDEX_LIMITS.accountPage };
      const pages = [await query('scan', params)];
      for (let after; (after = pages.at(-1)?.next);) {
        pages.push(await query('scan', { ...params, after }));
      }
      const items = pages.flatMap((page) => page.items);
      const value = items.flatMap((item) => toEncoded(deployment, item) ?? []);
      return { slot: BigInt(pages[0]?.slot ?? 0), value };
    },
  };
}

type Get = (route: string, search: URLSearchParams, minSlot: bigint) => Promise<object>;

function getter({ url, fetch: send = (...args) => fetch(...args) }: IndexConnection): Get {
  const remembered = new Map<string, { etag: string; answer: object }>();
  let resting: { until: number; error: TrineError } | undefined;

  function rest(why: keyof typeof REST_MS, cause?: unknown): TrineError {
    const error =
      why === 'absent'
        ? new TrineError('unsupported', 'This server has no index.')
        : new TrineError('rpc', "The server's index cannot be reached. Try again in a moment.", {
            cause,
          });
    resting = { until: performance.now() + REST_MS[why], error };
    return error;
  }

  return async (route, search, minSlot) => {
    if (resting && performance.now() < resting.until) throw resting.error;
    const id = `${route}?${search.toString()}`;
    const known = remembered.get(id);
    if (minSlot > 0n) search.set('minSlot', `${minSlot}`);
    const { status, headers, text } = await withTimeout(TIMEOUT_MS, undefined, async (signal) => {
      const response = await send(`${indexUrl(url, route)}?${search.toString()}`, {
        signal,
        headers: known && { 'if-none-match': known.etag },
      });
      return { status: response.status, headers: response.headers, text: await response.text() };
    }).catch((cause: unknown) => {
      throw rest('silent', cause);
    });
    if (status === 304 && known) {
      const answer = { ...known.answer, slot: Number(headers.get('trine-slot')) };
      sizes.set(answer, 0);
      return answer;
    }
    const answer = parseObject(text);
    // A server without an index answers with an error, or with the web app's page.
    if (status === 404 || (status === 200 && !answer)) throw rest('absent');
    if (status !== 200 || !answer) {
      const { error = `The server's index answered with HTTP ${status}.` } = (answer ??
        {}) as Partial<IndexRefusal>;
      throw status === 400 ? new InputError(error) : new TrineError('rpc', error);
    }
    const etag = headers.get('etag');
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    if (etag && route !== 'accounts') remembered.set(id, { etag, answer });
    sizes.set(answer, Number(headers.get('content-length')) || text.length);
    return answer;
  };
}

function parseObject(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return value instanceof Object ? value : undefined;
  } catch {
    return undefined;
  }
}
