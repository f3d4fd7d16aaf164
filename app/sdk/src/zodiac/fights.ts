// A challenge's draw: settling it, finding it afterwards and checking it.

import {
  type Account,
  type Address,
  getAddressDecoder,
  padBytes,
  type Signature,
  type TransactionSigner,
  unwrapOption,
} from '@solana/kit';
import { findAccounts } from '../accounts';
import type { Trine } from '../client';
import { configAddress } from '../config';
import { compareOutcomes, type Fact, type PendingDraw } from '../draws/pending';
import type { TrineError } from '../errors';
import { eventsNamed, readEvents } from '../events';
import { UNREADABLE_EVENT } from '../indexed/api';
import { eventOf } from '../indexed/event';
import { firstOf, ifIndexed, queryIndex } from '../indexed/query';
import { nftStateAddress } from '../nfts';
import { rehearse } from '../send/route';
import { UnreadableError } from '../transactions';
import { fieldAddress, inZodiac, ledgerAddress, playerAddress } from './addresses';
import { CARD, formatAttack } from './cards';
import {
  type Challenge,
  FieldKind,
  type FightSettled,
  getExpireFightInstruction,
  getFindOpponentInstruction,
  getSettleFightInstruction,
  type SettleFightInput,
} from './generated';
import { accounts } from './generated/catalog';
import * as rules from './rules';

const ADDRESS_BYTES = 32;
const TRANSACTIONS_AT_ONCE = 5;

export interface FightRecord extends FightSettled {
  /** For `checkResult`. */
  readonly signature: Signature;
}

export interface FightSearch {
  /** A field's account, for all its fights, or a card's, for those on either side of it. */
  readonly address: Address;
  /** 10 by default. */
  readonly limit?: number;
  /** Without an index, how many of the account's latest transactions to look through. 50 by default. */
  readonly depth?: number;
  /** Pass the same map again, and no transaction is fetched twice. */
  readonly cache?: Map<Signature, FightRecord[]>;
  /** Hears of each transaction that was left out, or read only in part, and why. */
  readonly onUnreadable?: (signature: Signature, error: TrineError) => void;
}

/** A wallet's unsettled challenges, or everyone's. Each field's are in the order of their turns. */
export async function findChallenges(trine: Trine, owner?: Address): Promise<Account<Challenge>[]> {
  const challenges = await findAccounts(trine, accounts.challenge, { owner });
  return challenges.sort((a, b) => a.data.bout.number - b.data.bout.number);
}

/** A challenge's fight, for `drawStatus` and `settleDraw`. */
export function pendingFight(trine: Trine, { address, data }: Account<Challenge>): PendingDraw {
  const { owner, mint, bout, draw } = data;
  const challengerInput = async (): Promise<Omit<SettleFightInput, 'round' | 'opponent'>> => ({
    owner,
    config: await configAddress(trine, 'zodiac'),
    ledger: await ledgerAddress(trine),
    field: await fieldAddress(trine, bout.field),
    challenge: address,
    player: await playerAddress(trine, owner),
    card: await nftStateAddress(trine, CARD, mint),
  });
  return {
    game: 'zodiac',
    address,
    draw,
    label: 'Settle the fight',
    queue: `${FieldKind[bout.field]} field`,
    readsRandomness: true,
    async settle(signer, round) {
      const input = { ...(await challengerInput()), round };
      const found = await findOpponent(trine, signer, input);
      const opponent = found && (await nftStateAddress(trine, CARD, found));
      return [getSettleFightInstruction({ ...input, opponent }, inZodiac(trine))];
    },
    expiry: {
      label: 'Call off the fight',
      instructions: async () => [
        getExpireFightInstruction(await challengerInput(), inZodiac(trine)),
      ],
    },
  };
}

/** The program runs the search, which saves downloading a table of up to 1.3 MB. */
async function findOpponent(
  trine: Trine,
  payer: TransactionSigner,
  pairing: Pick<SettleFightInput, 'field' | 'challenge' | 'round'>,
): Promise<Address | undefined> {
  const instructions = [getFindOpponentInstruction(pairing, inZodiac(trine))];
  const { returned } = await rehearse(trine, { payer, instructions }, []);
  if (!returned[0]) return undefined;
  return getAddressDecoder().decode(padBytes(returned.slice(1), ADDRESS_BYTES));
}

/** The latest settled challenges, newest first, as far as the index or the RPC server keeps history. */
export async function fetchFights(trine: Trine, search: FightSearch): Promise<FightRecord[]> {
  return (
    (await ifIndexed(trine, () => indexedFights(trine, search))) ?? fightsOnChain(trine, search)
  );
}

async function indexedFights(trine: Trine, search: FightSearch): Promise<FightRecord[]> {
  const { address, limit = 10, onUnreadable } = search;
  const names = ['FightSettled', ...(onUnreadable ? [UNREADABLE_EVENT] : [])];
  const { items } = await firstOf(limit, async (paging) => {
    const params = { address, program: 'zodiac', names, ...paging } as const;
    const { items, next } = await queryIndex(trine, 'history', params, { addresses: [address] });
    return { items: [...items], next };
  });
  return items.flatMap((entry) => {
    const [{ signature }, event] = [entry, eventOf(entry)];
    if (!event) onUnreadable?.(signature, new UnreadableError(signature, 'logs-cut'));
    const fights = eventsNamed(event ? [event] : [], 'zodiac', 'FightSettled');
    return fights.map((fight) => ({ ...fight, signature }));
  });
}

async function fightsOnChain(trine: Trine, search: FightSearch): Promise<FightRecord[]> {
  const { address, limit = 10, depth = 50, cache, onUnreadable } = search;
  const history = await trine.rpc
    .getSignaturesForAddress(address, { commitment: 'confirmed', limit: depth })
    .send();
  const unread = history.filter(({ err }) => !err).map(({ signature }) => signature);
  const failures: TrineError[] = [];
  const read = async (signature: Signature): Promise<FightRecord[]> => {
    const cached = cache?.get(signature);
    if (cached) return cached;
    const { events, unreadable } = await readEvents(trine, signature);
    const records = eventsNamed(events, 'zodiac', 'FightSettled')
      .map((event) => ({ ...event, signature }))
      .reverse();
    if (!unreadable) cache?.set(signature, records);
    else onUnreadable?.(signature, unreadable);
    if (unreadable?.kind === 'rpc') failures.push(unreadable);
    return records;
  };
  const fights: FightRecord[] = [];
  let lastFailure: TrineError | undefined;
  while (unread.length > 0 && fights.length < limit) {
    const batch = unread.splice(0, TRANSACTIONS_AT_ONCE);
    fights.push(...(await Promise.all(batch.map(read))).flat());
    // A server that fails for a whole batch is down, and an empty history would be false.
    const [failure, ...others] = failures.splice(0);
    if (failure && others.length + 1 === TRANSACTIONS_AT_ONCE) throw failure;
    lastFailure = failure ?? lastFailure;
  }
  if (lastFailure && fights.length === 0 && !onUnreadable) throw lastFailure;
  return fights.slice(0, limit);
}

/** A settled challenge beside what `seed` gives. Which seats were open is taken as recorded. */
export function fightFacts(
  { bout, search, fight, formula }: FightSettled,
  seed: Uint8Array,
): Fact[] {
  const seat = unwrapOption(search.seat);
  const recorded = seat === null ? 'nobody' : `seat ${seat}`;
  const recomputed = rules.replaySearch(bout, search, seed) ? recorded : 'another seat';
  const opponent = { label: 'Opponent', recorded, recomputed };
  const duel = unwrapOption(fight)?.duel;
  if (!duel) return [opponent];
  return [
    opponent,
    ...compareOutcomes(duel, rules.replayDuel(bout, search, duel, formula, seed), (it) => ({
      Winner: it.challengerWon ? 'challenger' : 'opponent',
      "Challenger's attack": formatAttack(it.challengerAfter.attackMilli),
      "Opponent's attack": formatAttack(it.opponentAfter.attackMilli),
    })),
  ];
}
