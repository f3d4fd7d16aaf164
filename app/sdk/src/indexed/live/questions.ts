// How a call to the RPC, or to one of the index's lists, is kept and asked again.

import { type Address, isAddress } from '@solana/kit';
import { stringifyJsonWithBigInts } from '@solana/rpc-spec-types';
import type { TrineRpc } from '../../client';
import type { History, IndexAnswer, IndexParams, IndexRoute, Occurrence } from '../api';
import { kindOf, tagOf } from '../change';
import { type IndexClient, sizeOf } from '../http';
import type { Depends } from '../source';
import type { Question } from './answers';

type Method = (...params: unknown[]) => { send(): Promise<unknown> };

/** These read a wallet's holdings, so their first parameter is a wallet that the page shows. */
const HOLDINGS = ['getBalance', 'getTokenAccountsByOwner'];
/** These change only with the accounts that they name, and end with a config. */
const OF_ACCOUNTS = [...HOLDINGS, 'getAccountInfo', 'getMultipleAccounts'];
const SELDOM_CHANGING = ['getMinimumBalanceForRentExemption', 'getTokenLargestAccounts'];

export function holderIn(method: string, [first]: unknown[]): Address | undefined {
  return HOLDINGS.includes(method) ? (first as Address) : undefined;
}

/** `undefined` for a call whose answer the stream says nothing about. */
export function rpcQuestion(
  rpc: TrineRpc,
  method: string,
  params: unknown[],
): Question<unknown> | undefined {
  const ofAccounts = OF_ACCOUNTS.includes(method);
  if (!ofAccounts && !SELDOM_CHANGING.includes(method)) return undefined;
  const named = [params[0]].flat().filter((it) => typeof it === 'string' && isAddress(it));
  const name = `${method} ${stringifyJsonWithBigInts(params)}`;
  return {
    name,
    tags: named.map(tagOf),
    ask(outdated) {
      const last = params.at(-1);
      // The node that answers, or the server's cache, may not have seen the change yet.
      const sent =
        outdated && ofAccounts && last instanceof Object
          ? params.with(-1, { ...last, minContextSlot: BigInt(outdated.slot) })
          : params;
      return (Reflect.get(rpc, method) as Method)(...sent).send();
    },
    size: (answer) => name.length + stringifyJsonWithBigInts(answer).length,
  };
}

export function routeQuestion<R extends IndexRoute>(
  index: IndexClient,
  route: R,
  params: IndexParams<R>,
  { kinds = [], addresses = [], topics = [] }: Depends,
): Question<IndexAnswer<R>> {
  let size = 0;
  const ask = async (more: object = {}): Promise<IndexAnswer<R>> => {
    const answer = await index.query(route, { ...params, ...more });
    size += sizeOf(answer) ?? 0;
    return answer;
  };
  // A record that is long, or often added to, is asked only for what is new. Several programs'
  // events can be indexed out of order, so a wallet's history and its inbox are read whole.
  const { program, after } = params as { program?: string; after?: string };
  const grows = !after && (route === 'sales' || (route === 'history' && program !== undefined));
  return {
    name: `${route} ${JSON.stringify(params)}`,
    tags: [
      ...kinds.map(({ discriminator }) => kindOf(discriminator)),
      ...addresses.map(tagOf),
      ...topics,
    ],
    async ask(outdated) {
      const old = grows ? (outdated?.answer as History<Occurrence> | undefined) : undefined;
      if (!old?.items[0]) return ask();
      const added = await ask({ since: old.items[0].id });
      const { slot, items, next } = added as History<Occurrence>;
      return next ? ask() : { ...added, ...old, slot, items: [...items, ...old.items] };
    },
    size: () => size,
  };
}
