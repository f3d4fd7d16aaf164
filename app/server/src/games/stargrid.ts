import { type Address, isSome } from '@solana/kit';
import { counter as counterArt, driver as driverArt } from '@trine/art';
import { fetchNfts, formatAmount, type Trine } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';

import type { Chore, GameService, Job, NftLook } from './service';

const { rules, Role } = stargrid;

const SIZE_DECIMALS = 6;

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
  const { level } = rules.counterFigures((await stargrid.fetchWorld(trine)).moment, state);
  const { produced } = stargrid.elementSymbols(state.element);
  return {
    name: stargrid.counterName(counter.data),
    description: `A StarGrid Counter. It moves on the map and produces ${produced}.`,
    traits: {
      Kind: 'Counter',
      Element: produced,
      Role: Role[state.role],
      Level: level,
      Capacity: Number(formatAmount(state.size, SIZE_DECIMALS)),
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
    description: "A StarGrid Driver: one wallet's skill at production. It cannot be transferred.",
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
  describeNft: async (trine, mint) =>
    (await describeCounter(trine, mint)) ?? describeDriver(trine, mint),
};
