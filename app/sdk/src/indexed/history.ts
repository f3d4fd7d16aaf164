// What happened: to an address, to a player while they were away, and on the market.

import { type Address, type Signature } from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import type { Trine } from '../client';
import type { Token } from '../deployment';
import type { TrineEvent } from '../events';
import type { Program } from '../programs';
import { fetchPlanetMarket } from '../stargrid/planet-market';
import { fetchToken, readMint } from '../tokens';
import type { History, Identity, IndexedEvent, NoticeKind, TokenAmount } from './api';
import { eventOf } from './event';
import { type Paged, type PageOptions, queryIndex } from './query';
import { describeEvent, type Telling } from './words';

export interface Happening {
  /** Unique, and greater (as a `bigint`) for what happened later. */
  readonly id: string;
  readonly signature: Signature;
  readonly slot: bigint;
  readonly time: bigint;
  /** Until then, a fork can take it away. */
  readonly finalized: boolean;
  readonly program: Program;
  /** `null` where the transaction's logs were cut short, or this SDK does not know the event. */
  readonly event: TrineEvent | null;
  /** The event as a sentence. */
  readonly text: string;
  /** A draw decided it, so `checkResult` takes its signature. */
  readonly checkable: boolean;
}

export interface Sum {
  readonly token: Token;
  readonly amount: bigint;
}

export interface InboxEntry extends Happening {
  readonly kind: NoticeKind;
  /** The attacker, the higher bidder, the buyer or the seller. */
  readonly who: Address | null;
  /** The wallet's own NFT or planet. */
  readonly asset: Address | null;
  /** What was lost (defeated), returned (outbid), received (sold) or paid (bought). */
  readonly amounts: Sum[];
}

/** Newest first. */
export interface Past<Item> extends Paged<Item> {
  /** Events before this slot may be missing, as the index's RPC node had none. */
  readonly startsAt: bigint | null;
}

export interface HistorySearch extends PageOptions, Omit<Telling, 'planetToken'> {
  readonly program?: Program;
  /** Only events with these names. */
  readonly names?: readonly string[];
}

const UNREADABLE = 'A transaction whose record could not be read. An explorer may show it.';

export async function sumOf(trine: Trine, { token, amount }: TokenAmount): Promise<Sum> {
  return { token: await fetchToken(trine, token), amount: BigInt(amount) };
}

export function pastOf<Item>({ next, startsAt }: History<unknown>, items: Item[]): Past<Item> {
  return { items, next, startsAt: startsAt === null ? null : BigInt(startsAt) };
}

async function teller(
  trine: Trine,
  entries: readonly IndexedEvent[],
  telling: Telling,
): Promise<(entry: IndexedEvent) => Happening> {
  const priced = entries.some(({ name }) => /^Planet(Listed|Offer|Proceeds|Sold)/.test(name));
  const planetToken = priced ? (await fetchPlanetMarket(trine))?.token : undefined;
  return (entry) => {
    const { id, signature, finalized, program } = entry;
    const event = eventOf(entry);
    const text = event && describeEvent(trine.deployment, event, { ...telling, planetToken });
    return {
      ...{ id, signature, slot: BigInt(entry.slot), time: BigInt(entry.time), finalized, program },
      event,
      text: text ?? UNREADABLE,
      checkable: event !== null && 'receipt' in event.data,
    };
  };
}

/** The history of a wallet, an NFT's mint, a field's account or a planet's cell. */
export async function fetchHistory(
  trine: Trine,
  address: Address,
  { limit, after, program, names, ...telling }: HistorySearch = {},
): Promise<Past<Happening>> {
  const params = { address, limit, after, program, names };
  const page = await queryIndex(trine, 'history', params, { addresses: [address] });
  return pastOf(page, page.items.map(await teller(trine, page.items, telling)));
}

/** What others did to a wallet: it was attacked, defeated, outbid or evicted, or a trade was made. */
export async function fetchInbox(
  trine: Trine,
  wallet: Address,
  { limit, after }: PageOptions = {},
): Promise<Past<InboxEntry>> {
  const page = await queryIndex(trine, 'inbox', { wallet, limit, after }, { addresses: [wallet] });
  const tell = await teller(trine, page.items, { viewer: wallet });
  const entries = page.items.map(async (notice) => {
    const { kind, who, asset, checkable } = notice;
    const amounts = await Promise.all(notice.amounts.map((it) => sumOf(trine, it)));
    return { ...tell(notice), kind, who, asset, checkable, amounts };
  });
  return pastOf(page, await Promise.all(entries));
}

export interface Identified {
  readonly kind: Identity['kind'];
  /** It was a genuine NFT, and has been burned, by a game or in its holder's wallet. */
  readonly burned: boolean;
  /** It is a token's mint, whether or not a game knows it. */
  readonly isMint: boolean;
}

/** What an address is to the games. An NFT that they once minted stays theirs when it is burned. */
export async function identifyAddress(trine: Trine, address: Address): Promise<Identified> {
  const [{ kind, burned }, [account]] = await Promise.all([
    queryIndex(trine, 'identity', { address }, { addresses: [address] }),
    fetchRawAccounts(trine, [address]),
  ]);
  const mint = readMint(account);
  const emptied = kind !== 'unknown' && mint?.supply === 0n;
  return { kind, burned: burned || emptied, isMint: mint !== null };
}
