import { deployedGames, fetchConfig, type Game, GAME_TITLES, type Trine } from '@trine/sdk';

/** Whether each game is paused, or `null` where its settings cannot be read. */
export type Pauses = ReadonlyMap<Game, boolean | null>;

export async function fetchPauses(trine: Trine): Promise<Pauses> {
  const read = async (game: Game): Promise<[Game, boolean | null]> => {
    const config = await fetchConfig(trine, game).catch(() => null);
    return [game, config && config.data.governance.paused];
  };
  return new Map(await Promise.all(deployedGames(trine.deployment).map(read)));
}

export function pauseWarnings(pauses: Pauses): string[] {
  return [...pauses].flatMap(([game, paused]) =>
    paused ? [`${GAME_TITLES[game]}: It is paused. \`trine resume ${game}\` ends that.`] : [],
  );
}
