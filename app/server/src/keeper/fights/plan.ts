// Runs the rules ahead of the chain, to learn whom each of a field's waiting challenges will fight.

import { type Account, type Address, type Instruction } from '@solana/kit';
import {
  fetchAccounts,
  fetchNfts,
  fetchPostedRound,
  fetchRawAccounts,
  nftStateAddress,
  programOf,
  randomnessOf,
  rules as sharedRules,
  type Trine,
} from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';

export interface PlannedFight {
  readonly instruction: Instruction;
  /** The most that it should use. */
  readonly computeUnits: number;
}

interface ReadyFight {
  readonly challenge: Account<zodiac.Challenge>;
  /** The posted round's account, under drand. */
  readonly round: Address | undefined;
  readonly seed: Uint8Array;
}

type Pairing = ReturnType<typeof zodiac.rules.pairAhead>[number];

const SEAT_WORDS = 10;
/** From the bench's `zodiac.fight` and `zodiac.fight_scan`, rounded up. */
const FIGHT_UNITS = 25_000;
const UNITS_PER_SEAT = 40;
/** After a hit, the program counts on until it has seen enough open seats. Misses show how far. */
const SEATS_READ_PER_PROBE = 100;

/** The settles of as many of one field's `challenges` as can be foreseen, in the order of their turns. */
export async function planFights(
  trine: Trine,
  challenges: readonly Address[],
): Promise<PlannedFight[]> {
  const ready = await readyFights(trine, challenges);
  const kind = ready[0]?.challenge.data.bout.field;
  if (kind === undefined) return [];
  const field = await zodiac.fieldAddress(trine, kind);
  const [state, [table]] = await Promise.all([
    zodiac.fetchState(trine),
    fetchRawAccounts(trine, [field]),
  ]);
  if (!table) return [];
  const pairings = await pair(trine, state, table.data as Uint8Array, ready);

  const plan = async (pairing: Pairing, at: number): Promise<PlannedFight> => {
    const { challenge, round } = ready[at] as ReadyFight;
    const { owner, mint, bout } = challenge.data;
    const cardOf = (it: Address): Promise<Address> => nftStateAddress(trine, zodiac.CARD, it);
    const input = {
      owner,
      config: state.config.address,
      ledger: state.ledger.address,
      field,
      challenge: challenge.address,
      round,
      player: await zodiac.playerAddress(trine, owner),
      card: await cardOf(mint),
      opponent: pairing.opponent ? await cardOf(pairing.opponent) : undefined,
    };
    return {
      instruction: zodiac.generated.getSettleFightInstruction(input, zodiac.inZodiac(trine)),
      computeUnits: FIGHT_UNITS + UNITS_PER_SEAT * seatsRead(pairing, bout.seats),
    };
  };
  return Promise.all(pairings.map(plan));
}

/** The leading challenges whose randomness is on chain. Those that are settled are left out. */
async function readyFights(trine: Trine, addresses: readonly Address[]): Promise<ReadyFight[]> {
  const challenges = (await fetchAccounts(trine, zodiac.accounts.challenge, addresses))
    .filter((it) => it !== null)
    .sort((a, b) => a.data.bout.number - b.data.bout.number);
  const rounds = new Map<string, Awaited<ReturnType<typeof fetchPostedRound>>>();
  const ready: ReadyFight[] = [];
  for (const challenge of challenges) {
    const { provider, binding, dueAt } = challenge.data.draw;
    const key = binding.__kind === 'Round' ? `${provider} ${binding.round}` : '';
    if (binding.__kind === 'Round' && !rounds.has(key)) {
      rounds.set(key, await fetchPostedRound(trine, 'zodiac', provider, binding.round));
    }
    const round = rounds.get(key);
    const value =
      binding.__kind === 'Revealed' ? binding.value : round && randomnessOf(round.data.signature);
    if (!value) break;
    const program = programOf(trine, 'zodiac');
    const seed = sharedRules.drawSeed(program, zodiac.FIGHT_DRAW, challenge.address, dueAt, value);
    ready.push({ challenge, round: round?.address, seed });
  }
  return ready;
}

/** A fight changes who is open to the next, so it plays again until it has met no card that it lacks. */
async function pair(
  trine: Trine,
  { config, ledger, now }: zodiac.ZodiacState,
  table: Uint8Array,
  ready: readonly ReadyFight[],
): Promise<Pairing[]> {
  const { state: field } = zodiac.generated.getFieldDecoder().decode(table);
  const words = new BigUint64Array(
    Uint8Array.from(table.subarray(zodiac.generated.getFieldSize())).buffer,
  );
  const seats = Array.from({ length: field.seats }, (_, at) => [
    ...words.subarray(at * SEAT_WORDS, (at + 1) * SEAT_WORDS),
  ]);
  const turns = ready.map(({ challenge, seed }) => ({ ...challenge.data, seed }));
  const cards: zodiac.Card[] = [];
  const asked = new Set<Address>();
  for (let wanted = turns.map(({ mint }) => mint); ;) {
    for (const mint of wanted) asked.add(mint);
    cards.push(...(await fetchNfts(trine, zodiac.CARD, wanted)).flatMap((it) => it?.data ?? []));
    const { books } = ledger.data;
    const { terms } = config.data.setup;
    const pairings = zodiac.rules.pairAhead(field, seats, turns, cards, books, terms, now);
    const opponents = new Set(pairings.flatMap(({ opponent }) => opponent ?? []));
    wanted = [...opponents].filter((mint) => !asked.has(mint));
    if (wanted.length === 0) return pairings;
  }
}

function seatsRead({ search, opponent }: Pairing, seats: number): number {
  const readsAll = opponent === null || search.scannedOpen !== null;
  return readsAll ? seats : Math.min(seats, search.probes * SEATS_READ_PER_PROBE);
}
