import { GAMES, type Game, gameName, siteName } from '@trine/sdk';
import { useEffect } from 'react';
import { useTrine } from '../chain';

export function useSiteName(): string {
  return siteName(useTrine().deployment);
}

/** What the studio calls each game. */
export function useGameNames(): Readonly<Record<Game, string>> {
  const { deployment } = useTrine();
  const names = GAMES.map((game) => [game, gameName(deployment, game)]);
  return Object.fromEntries(names) as Record<Game, string>;
}

/** Sets the window's title to `parts` and the site's name. With `undefined`, it leaves the title alone. */
export function useTitle(parts: readonly string[] | undefined): void {
  const site = useSiteName();
  const title = parts && [...new Set([...parts, site])].join(' · ');
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);
}
