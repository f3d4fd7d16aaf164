import { type Address, isSome } from '@solana/kit';
import { counter as counterArt, driver as driverArt, starToken } from '@trine/art';
import { type Branding, fetchNfts, formatAmount, NOBODY, type Trine } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';

import type { Chore, GameService, Job, NftLook } from './service';

const { rules, Role } = stargrid;

const SIZE_DECIMALS = 6;
/** A rate is in millionths. */
const PERCENT_DECIMALS = 4;
const BURN_WARNING =
  'Do not burn it in a wallet: that leaves its stake waiting for the lock to end. Burn it in the game to get the stake back at once.';

const mintCounters: Chore = {
  name: 'mint Counters',
  everySecs: 300,
  async find(trine) {
    return (await stargrid.fetchMintingStakes(trine)).map(({ address: stake, data }) => ({
      id: `${stake}:${data.state.unminted}`,
      action: (signer) => stargrid.mintCounter(trine, { signer, stake }),
    }));
  },
};

/** Settling keeps levels, roles and the map current for players who are away. */
const tendPlayers: Chore = {
  name: 'settle or evict',
  everySecs: 60,
  async find(trine) {
    const [{ moment, period }, players] = await Promise.all([
      stargrid.fetchWorld(trine),
      stargrid.fetchAllPlayers(trine),
    ]);
    return players.flatMap(({ data: { wallet, state } }): Job[] => {
      if (!isSome(state.session) || state.inCombat) return [];
      if (moment.now >= rules.evictableAt(moment, state)) {
        return [
          { id: `${wallet}:evict`, action: (signer) => stargrid.evict(trine, { signer, wallet }) },
        ];
      }
      if (!rules.settleDue(moment, state)) return [];
      return [
        {
          id: `${wallet}:${period}`,
          action: (signer) => stargrid.settle(trine, { signer, wallet }),
        },
      ];
    });
  },
};

async function describeCounter(trine: Trine, mint: Address): Promise<NftLook | undefined> {
  const [counter] = await fetchNfts(trine, stargrid.COUNTER, [mint]);
  if (!counter) return undefined;
  const { state } = counter.data;
  const { moment } = await stargrid.fetchWorld(trine);
  const { level, points, rate } = rules.counterFigures(moment, state);
  const { produced } = stargrid.elementSymbols(state.element);
  return {
    name: stargrid.counterName(counter.data),
    description: `A Counter, which moves on the map and produces ${produced}. ${BURN_WARNING}`,
    traits: {
      Kind: 'Counter',
      Element: produced,
      Role: Role[state.role],
      Level: level,
      Capacity: Number(formatAmount(state.size, SIZE_DECIMALS)),
      'Rate (%)': Number(formatAmount(rate, PERCENT_DECIMALS)),
      Points: points,
      Rest: describeRest(state.restsUntil, moment.now),
      Move: state.movePoints,
      Defence: state.defence,
      Luck: state.luck,
      Attack: state.attack,
    },
    svg: counterArt({
      element: stargrid.elementKey(state.element),
      raider: state.role === Role.Raider,
      level,
    }),
    burnable: counter.data.heldFor === NOBODY,
  };
}

function describeRest(until: bigint, now: bigint): string {
  if (until <= now) return 'Ready';
  return `Until ${new Date(Number(until) * 1_000).toISOString().replace('.000', '')}`;
}

function describeToken(trine: Trine, mint: Address, branding: Branding): NftLook | undefined {
  const element = stargrid.ELEMENTS.find(
    (it) => stargrid.elementToken(trine, it, 'produced').address === mint,
  );
  if (element === undefined) return undefined;
  const { produced, native } = stargrid.elementSymbols(element);
  return {
    name: stargrid.tokenName(element, branding),
    symbol: produced,
    description: `Produced by ${produced} Counters, and burned to produce ${native}.`,
    traits: {},
    svg: starToken(stargrid.elementKey(element)),
  };
}

async function describeDriver(trine: Trine, mint: Address): Promise<NftLook | undefined> {
  const player = await stargrid.fetchDriver(trine, mint);
  if (!player) return undefined;
  const { number, state } = player.data;
  const level = rules.level(
    state.driverSize,
    (await stargrid.fetchWorld(trine)).moment.constants.pace,
  );
  return {
    name: `Driver #${number}`,
    description: "A Driver: one wallet's skill at production. It cannot be transferred.",
    traits: {
      Kind: 'Driver',
      Level: level,
      Capacity: Number(formatAmount(state.driverSize, SIZE_DECIMALS)),
    },
    svg: driverArt({ level }),
  };
}

export const stargridService: GameService = {
  chores: [mintCounters, tendPlayers],
  describeNft: async (trine, mint, branding) =>
    describeToken(trine, mint, branding) ??
    (await describeCounter(trine, mint)) ??
    describeDriver(trine, mint),
};
