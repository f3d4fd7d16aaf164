import { type Address, isSome, type KeyPairSigner, some } from '@solana/kit';
import { type Action, fetchAccount, NOBODY, programOf } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { hatched } from '../games/modragon';
import { arrive } from '../games/stargrid/newcomer';
import type { Stack } from '../stack';
import { hatchCard, plantCards, seatChallengers } from './cards';
import { type Held, inBatches, padded, plant, plantHoldings, randomAddress } from './plant';

/** Each wallet has a share of the cards, dragons and planets. */
export interface World {
  /** They own the seated cards, so the fights concern them. */
  readonly fighters: readonly Address[];
  /** No action concerns them. */
  readonly watchers: readonly Address[];
  /** Real players' actions, one for each second. The warm-up leaves out the moves. */
  readonly actions: readonly ((() => Promise<Action>) | undefined)[];
}

export interface WorldSize {
  /** Of cards, of dragons, and of planets. */
  readonly assets: number;
  readonly wallets: number;
  readonly fighters: number;
  /** Both are whole rounds of actions. */
  readonly warmUpSecs: number;
  readonly crowdSecs: number;
}

/** A listing, a challenge, a stationing, a move and a mining claim. Each follows the last of its kind. */
export const ACTIONS_PER_ROUND = 5;
const PRICE = 500_000_000n;

/** It needs the keeper, and all three games. */
export async function buildWorld(stack: Stack, size: WorldSize): Promise<World> {
  const { trine } = stack;
  const warmUps = size.warmUpSecs / ACTIONS_PER_ROUND;
  const rounds = warmUps + size.crowdSecs / ACTIONS_PER_ROUND;
  const wallets = Array.from({ length: size.wallets }, randomAddress);
  const owners = Array.from(
    { length: size.assets },
    (_, at) => wallets[at % wallets.length] as Address,
  );

  // One at a time, so that no swap moves the price of another.
  const pilots = await inBatches(
    Array.from({ length: rounds - warmUps }),
    (_, at) => logInPilot(stack, at),
    1,
  );
  const rancher = await stack.newWallet();
  const egg = await modragon.buyEgg(trine, { signer: rancher, sale: 0 });
  await egg.send();
  await hatched(stack, [egg.mint]);
  await stack.stopKeeper();

  // A tenth of the cards are seated, and a tenth are for sale.
  const tenth = Math.floor(size.assets / 10);
  const [seller, miner] = [await hatchCard(stack), await hatchCard(stack)];
  const seated = Array.from({ length: tenth }, (_, at) => wallets[at % size.fighters] as Address);
  const challengers = await seatChallengers(stack, rounds, seated);
  const sample = await zodiac.fetchCard(trine, miner.mint);
  const mints = await plantCards(stack, sample, owners.slice(tenth), (at) =>
    at < tenth
      ? {
          __kind: 'Market',
          listing: { price: PRICE + BigInt(at) * 10_000n, minUsdtProceeds: some(1n) },
        }
      : { __kind: 'Wallet' },
  );
  const cards = mints.map((mint, at) => ({ mint, owner: owners[tenth + at] as Address }));
  const dragons = await plantDragons(stack, egg.mint, owners);
  const model = { owner: miner.signer.address, mint: miner.mint };
  await plantHoldings(stack, model, [...cards.slice(tenth), ...dragons]);
  await plantPlanets(stack, owners, pilots.length);
  await stack.skipTime((await stargrid.fetchWorld(trine)).moment.settings.actionSecs);

  const dragon = { signer: rancher, dragon: egg.mint };
  const actions = challengers.flatMap((challenger, round) => {
    const signer = pilots[round - warmUps];
    const path = [{ ...homeOf(round - warmUps), s: 1 }];
    return [
      () =>
        round % 2
          ? zodiac.delistCard(trine, seller)
          : zodiac.listCard(trine, { ...seller, price: PRICE }),
      () => zodiac.makeChallenge(trine, challenger),
      () => (round % 2 ? modragon.recall(trine, dragon) : modragon.station(trine, dragon)),
      signer && (() => stargrid.moveCounter(trine, { signer, path })),
      () => zodiac.claimMining(trine, { signer: miner.signer }),
    ];
  });
  return {
    fighters: wallets.slice(0, size.fighters),
    watchers: wallets.slice(size.fighters),
    actions,
  };
}

/** In a row from the centre of the map, where a visitor's screen opens. */
function homeOf(pilot: number): stargrid.Hex {
  return { q: pilot, s: 0 };
}

async function logInPilot(stack: Stack, pilot: number): Promise<KeyPairSigner> {
  const signer = await stack.newWallet();
  const element = pilot % 2 ? stargrid.Element.Water : stargrid.Element.Earth;
  await arrive(stack.trine, async (action) => (await action).send(), {
    signer,
    element,
    counters: 1,
    hex: homeOf(pilot),
  });
  return signer;
}

/** Half of them are stationed, and so name their owners. It gives the others. */
async function plantDragons(
  stack: Stack,
  model: Address,
  owners: readonly Address[],
): Promise<Held[]> {
  const { trine } = stack;
  const {
    data: sample,
    space,
    programAddress: program,
  } = await modragon.fetchCreature(trine, model);
  const encoder = modragon.generated.getCreatureEncoder();
  const dragons = await inBatches(owners, async (owner, at) => {
    const mint = randomAddress();
    const dragon = { ...modragon.dragonOf(sample), ability: 100 + (at % 900) };
    const stationedBy = at < owners.length / 2 ? owner : NOBODY;
    const data = padded(encoder.encode({ ...sample, mint, dragon, stationedBy }), space);
    const address = await modragon.creatureAddress(trine, mint);
    return { address, program, data, mint, owner, stationedBy };
  });
  await plant(stack, dragons);
  return dragons.filter(({ stationedBy }) => stationedBy === NOBODY);
}

/** On every other row of a square around the centre, which leaves the pilots' two rows clear. */
async function plantPlanets(
  stack: Stack,
  owners: readonly Address[],
  pilots: number,
): Promise<void> {
  const { trine } = stack;
  const model = await stargrid.cellAddress(trine, homeOf(0));
  const { data: sample, space } = await fetchAccount(trine, stargrid.accounts.cell, model);
  if (!isSome(sample.planet)) throw new Error('A login founds a planet, and this one did not.');
  const encoder = stargrid.generated.getCellEncoder();
  const side = Math.max(pilots, Math.ceil(Math.sqrt(owners.length)));
  const half = Math.floor(side / 2);
  const planets = await inBatches(owners, async (owner, at) => {
    const hex = { q: (at % side) - half, s: 2 * (Math.floor(at / side) - half) };
    if (hex.s >= 0) hex.s += 2;
    const cell = { ...sample, hex, region: stargrid.rules.regionOf(hex), owner, occupant: NOBODY };
    const address = await stargrid.cellAddress(trine, hex);
    return {
      address,
      program: programOf(trine, 'stargrid'),
      data: padded(encoder.encode(cell), space),
    };
  });
  await plant(stack, planets);
}
