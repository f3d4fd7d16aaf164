import { unwrapOption } from '@solana/kit';
import * as stargrid from '@trine/sdk/stargrid';
import { useChain, useNow, useTrine } from '../../chain';
import { useMine } from '../../wallet';

export type Session = stargrid.generated.Session;

export function useWorld(): stargrid.World {
  return useChain('stargrid/world', stargrid.fetchWorld);
}

/** With a `now` that ticks, for rules that wait on a timer. */
export function useMoment(): stargrid.World['moment'] {
  const [{ moment }, now] = [useWorld(), useNow()];
  return now > moment.now ? { ...moment, now } : moment;
}

/** `undefined` until the wallet has its Driver. */
export function usePlayer(): stargrid.Player | undefined {
  return useMine('stargrid/player', stargrid.fetchPlayer)?.data;
}

export function useCounters(): stargrid.CounterNft[] {
  return useMine('stargrid/counters', stargrid.fetchCounters);
}

export function useRelations(): stargrid.Relation[] {
  return useMine('stargrid/relations', stargrid.fetchRelations);
}

export function useOwnPlanets(): stargrid.Cell[] {
  return useMine('stargrid/planets', (trine, owner) => stargrid.fetchPlanets(trine, { owner }));
}

export interface Pilot {
  readonly player: stargrid.Player;
  readonly session: Session;
  readonly counter: stargrid.CounterNft;
}

/** The wallet's Counter on the map, if it has one. */
export function usePilot(): Pilot | undefined {
  const [player, counters] = [usePlayer(), useCounters()];
  const session = player && unwrapOption(player.state.session);
  const counter = counters.find(({ mint }) => mint === player?.counterMint);
  return player && session && counter ? { player, session, counter } : undefined;
}

export function useTokens(element: stargrid.Element): stargrid.ElementTokens {
  return stargrid.elementTokens(useTrine(), element);
}
