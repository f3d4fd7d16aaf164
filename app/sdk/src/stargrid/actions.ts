// A Counter's hourly action: a walk or a jump, and a mark, a new planet or an attack.

import { AccountRole, type Address, type Instruction } from '@solana/kit';
import type { Trine } from '../client';
import { InputError, RefusalError } from '../errors';
import { NOBODY } from '../governance';
import { offIndex } from '../indexed/source';
import { type Action, actionOf, type Signed } from '../send/action';
import {
  attackAddress,
  cellAddress,
  counterAddress,
  playerAddress,
  trustAddress,
} from './addresses';
import { fetchCounter } from './counters';
import { fuelInput } from './fuel';
import {
  type Counter,
  getFoundPlanetInstruction,
  getJumpInstruction,
  getMarkPlanetInstruction,
  getMoveCounterInstruction,
  getStartAttackInstruction,
  type Hex,
  type Player,
} from './generated';
import { fetchCell, findPath, hexName } from './map';
import { fetchStanding, sessionOf, type Standing } from './players';
import * as rules from './rules';
import { markerTrust } from './session';
import { here } from './world';

export interface Walk {
  /** The cells to walk first, in the same action, without the start. */
  readonly path?: readonly Hex[];
}

interface Approach extends Standing {
  /** Where the Counter stands after the walk. */
  readonly hex: Hex;
  /** The walk, if there is one. */
  readonly steps: Instruction[];
  /** The accounts that every action of this Counter takes. */
  readonly input: Standing['world']['accounts'] &
    Record<'player' | 'counter', Address> & { wallet: Signed['signer'] };
}

async function approach(trine: Trine, { signer, path = [] }: Signed & Walk): Promise<Approach> {
  const standing = await fetchStanding(trine, signer.address);
  const { world, player } = standing;
  const start = sessionOf(player).hex;
  const counter = await counterAddress(trine, player.data.counterMint);
  const input = { ...world.accounts, wallet: signer, player: player.address, counter };
  const cells = await Promise.all(path.map((hex) => cellAddress(trine, hex)));
  const destination = cells.pop();
  const hex = path.at(-1) ?? start;
  if (!destination) return { ...standing, hex, input, steps: [] };

  const origin = await cellAddress(trine, start);
  const move = getMoveCounterInstruction(
    { ...input, origin, destination, path: [...path] },
    here(trine),
  );
  const between = cells.map((address) => ({ address, role: AccountRole.READONLY }));
  return {
    ...standing,
    hex,
    input,
    steps: [{ ...move, accounts: [...move.accounts, ...between] }],
  };
}

/** Walks a given path, or the cheapest one to `to`. */
export async function moveCounter(
  trine: Trine,
  order: Signed & (Required<Walk> | { readonly to: Hex }),
): Promise<Action> {
  const { signer } = order;
  const path =
    'to' in order ? (await findPath(offIndex(trine), signer.address, order.to))?.path : order.path;
  if (!path?.length)
    throw new InputError('No path leads there in one action. Choose a free cell nearer by.');
  const { hex, steps } = await approach(trine, { signer, path });
  return actionOf(trine, signer, `Move to ${hexName(hex)}`, ...steps);
}

/** Jumps to a free planet where the wallet could log in. */
export async function jump(
  trine: Trine,
  { signer, to }: Signed & { readonly to: Hex },
): Promise<Action> {
  const { hex, input } = await approach(trine, { signer });
  const instruction = getJumpInstruction(
    {
      ...input,
      origin: await cellAddress(trine, hex),
      destination: await cellAddress(trine, to),
      trust: await markerTrust(trine, await fetchCell(trine, to), signer.address),
      to,
    },
    here(trine),
  );
  return actionOf(trine, signer, `Jump to ${hexName(to)}`, instruction);
}

/** What the wallet's next planet burns. */
export async function quotePlanet(trine: Trine, wallet: Address): Promise<rules.FuelQuote> {
  const { world, player } = await fetchStanding(trine, wallet);
  return rules.quotePlanet(world.moment, world.ledger, player.data.state);
}

/** Founds a planet in the empty space where the Counter stands, or where its path ends. */
export async function foundPlanet(trine: Trine, order: Signed & Walk): Promise<Action> {
  const { world, player, hex, input, steps } = await approach(trine, order);
  const { state, wallet } = player.data;
  const quote = rules.quotePlanet(world.moment, world.ledger, state);
  const fuel = await fuelInput(trine, wallet, state.plan.element, quote);
  const found = getFoundPlanetInstruction(
    { ...input, ...fuel, cell: await cellAddress(trine, hex) },
    here(trine),
  );
  return actionOf(trine, order.signer, `Found a planet at ${hexName(hex)}`, ...steps, found);
}

/** Marks the planet on which the Counter stands, or on which its path ends. */
export async function markPlanet(trine: Trine, order: Signed & Walk): Promise<Action> {
  const wallet = order.signer.address;
  const { hex, input, steps } = await approach(trine, order);
  const cell = await fetchCell(trine, hex);
  const { owner = NOBODY, marker = NOBODY } = cell ?? {};
  const playerOf = async (other: Address, ...given: Address[]): Promise<Address | undefined> =>
    [NOBODY, ...given].includes(other) ? undefined : playerAddress(trine, other);
  const mark = getMarkPlanetInstruction(
    {
      ...input,
      cell: await cellAddress(trine, hex),
      ownerPlayer: await playerOf(owner, wallet),
      markerPlayer: await playerOf(marker, wallet, owner),
      trust: await markerTrust(trine, cell, wallet),
    },
    here(trine),
  );
  return actionOf(trine, order.signer, `Mark the planet at ${hexName(hex)}`, ...steps, mark);
}

/** The two blows that `wallet`'s Counter could land on `target`'s now, and their odds. */
export async function quoteAttack(
  trine: Trine,
  wallet: Address,
  target: Address,
): Promise<rules.AttackOdds> {
  const [attacker, defender] = await Promise.all([
    fetchStanding(trine, wallet),
    fetchStanding(trine, target),
  ]);
  const [mine, theirs] = await Promise.all([loggedIn(trine, attacker), loggedIn(trine, defender)]);
  return rules.attackOdds(attacker.world.moment, mine.data.state, theirs.data.state);
}

function loggedIn(trine: Trine, { player }: Standing): ReturnType<typeof fetchCounter> {
  sessionOf(player);
  return fetchCounter(trine, player.data.counterMint);
}

export interface Encounter {
  readonly player: Player;
  /** The player's logged-in Counter. */
  readonly counter: Counter;
  readonly target: Player;
  readonly allied: boolean;
}

/** Why the game would refuse this attack, distance and the action timer aside, or `null`. */
export function attackRefusal(
  moment: rules.Moment,
  { player, counter, target, allied }: Encounter,
): string | null {
  try {
    return rules.checkAttack(moment, player.state, counter.state, target.state, allied);
  } catch (error) {
    if (error instanceof RefusalError) return error.message;
    throw error;
  }
}

/** Commits a raider to an attack on the neighbouring Counter of the wallet `target`. */
export async function startAttack(
  trine: Trine,
  order: Signed & Walk & { readonly target: Address },
): Promise<Action> {
  const { signer, target } = order;
  const [{ input, steps }, defender] = await Promise.all([
    approach(trine, order),
    fetchStanding(trine, target),
  ]);
  const attack = getStartAttackInstruction(
    {
      ...input,
      targetPlayer: defender.player.address,
      targetCounter: (await loggedIn(trine, defender)).address,
      trust: await trustAddress(trine, signer.address, target),
      attack: await attackAddress(trine, signer.address),
    },
    here(trine),
  );
  const label = `Attack the Counter at ${hexName(sessionOf(defender.player).hex)}`;
  return actionOf(trine, signer, label, ...steps, attack);
}
