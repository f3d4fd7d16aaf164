import { type Account, type Address, unwrapOption } from '@solana/kit';
import { fetchMaybeAccount, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { InputError } from '../errors';
import { NOBODY } from '../governance';
import { fetchNfts } from '../nfts';
import { cellAddress } from './addresses';
import { COUNTER, type CounterNft } from './counters';
import { type Cell, getRegionEncoder, type Hex, type Region } from './generated';
import { accounts, cellOffsets } from './generated/catalog';
import { fetchPlayers, fetchStanding, sessionOf } from './players';
import { regionOf, type Route, routes, type Terrain } from './rules';

const MAX_REGIONS = 64;

/** A block of the map, from its least coordinates to its greatest. */
export interface Area {
  readonly from: Hex;
  readonly to: Hex;
}

export function hexName({ q, s }: Hex): string {
  return `(${q}, ${s})`;
}

export function sameHex(one: Hex, other: Hex): boolean {
  return one.q === other.q && one.s === other.s;
}

export function areaAround({ q, s }: Hex, radius: number): Area {
  return { from: { q: q - radius, s: s - radius }, to: { q: q + radius, s: s + radius } };
}

/** The planet or Counter at `hex`, or `null` for empty space. */
export async function fetchCell(trine: Trine, hex: Hex): Promise<Cell | null> {
  return (
    (await fetchMaybeAccount(trine, accounts.cell, await cellAddress(trine, hex)))?.data ?? null
  );
}

/** Every cell of one region that is not empty space, in one request. */
export async function fetchRegion(trine: Trine, region: Region): Promise<Cell[]> {
  const filter = { offset: cellOffsets.region, bytes: getRegionEncoder().encode(region) };
  return contents(await findAccounts(trine, accounts.cell, {}, [filter]));
}

/** The regions that cover an area. */
export function regionsOf({ from, to }: Area): Region[] {
  const [first, last] = [regionOf(from), regionOf(to)];
  const [columns, rows] = [last.q - first.q + 1, last.s - first.s + 1];
  if (columns < 1 || rows < 1)
    throw new InputError('An area runs from its least coordinates to its greatest.');
  if (columns * rows > MAX_REGIONS)
    throw new InputError(`That area covers more than ${MAX_REGIONS} regions. Load it in parts.`);
  return Array.from({ length: columns * rows }, (_, index) => ({
    q: first.q + (index % columns),
    s: first.s + Math.floor(index / columns),
  }));
}

/** Every cell that is not empty space, in the regions that cover an area. */
export async function fetchArea(trine: Trine, area: Area): Promise<Cell[]> {
  return (await Promise.all(regionsOf(area).map((region) => fetchRegion(trine, region)))).flat();
}

/** The planets that a wallet owns, or those that bear its mark. */
export async function fetchPlanets(
  trine: Trine,
  where: { readonly owner: Address } | { readonly marker: Address },
): Promise<Cell[]> {
  const cells = contents(await findAccounts(trine, accounts.cell, where));
  return cells.sort((a, b) => a.hex.q - b.hex.q || a.hex.s - b.hex.s);
}

function contents(cells: readonly Account<Cell>[]): Cell[] {
  return cells.map(({ data }) => data);
}

export interface Occupant {
  readonly wallet: Address;
  readonly hex: Hex;
  readonly counter: CounterNft;
}

/** The Counters that stand on these cells. */
export async function fetchOccupants(trine: Trine, cells: readonly Cell[]): Promise<Occupant[]> {
  const taken = cells.filter(({ occupant }) => occupant !== NOBODY);
  const players = await fetchPlayers(
    trine,
    taken.map(({ occupant }) => occupant),
  );
  const counters = await fetchNfts(
    trine,
    COUNTER,
    players.map((player) => player?.data.counterMint ?? NOBODY),
  );
  return taken.flatMap(({ occupant, hex }, index) => {
    const counter = counters[index];
    return counter ? [{ wallet: occupant, hex, counter }] : [];
  });
}

/** A cell as `wallet` finds it. */
export function terrainOf(cell: Cell | null | undefined, wallet: Address): Terrain {
  if (!cell) return { occupied: false, planet: null };
  const state = unwrapOption(cell.planet);
  return {
    occupied: cell.occupant !== NOBODY,
    planet: state && { state, owned: cell.owner === wallet, marked: cell.marker === wallet },
  };
}

/** The cheapest route from a wallet's Counter to every cell within the step limit, whatever its Move. */
export async function findRoutes(trine: Trine, wallet: Address): Promise<Route[]> {
  const { world, player } = await fetchStanding(trine, wallet);
  const from = sessionOf(player).hex;
  const cells = await fetchArea(trine, areaAround(from, world.moment.settings.maxSteps));
  const map = cells.map((cell): [Hex, Terrain] => [cell.hex, terrainOf(cell, wallet)]);
  return routes(world.moment, player.data.state.plan.element, from, map);
}

export function routeTo(all: readonly Route[], to: Hex): Route | undefined {
  return all.find(({ path }) => path.slice(-1).some((end) => sameHex(end, to)));
}

/** The cheapest route to `to`, or `null` if it is taken, walled in or beyond the step limit. */
export async function findPath(trine: Trine, wallet: Address, to: Hex): Promise<Route | null> {
  return routeTo(await findRoutes(trine, wallet), to) ?? null;
}
