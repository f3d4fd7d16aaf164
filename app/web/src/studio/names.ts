import { GAME_TITLES, type Game } from '@trine/sdk';
import { useEffect } from 'react';

export function useSiteName(): string {
  return 'Trine';
}

/** What the studio calls each game. */
export function useGameNames(): Readonly<Record<Game, string>> {
  return GAME_TITLES;
}

/** Sets the window's title to `parts` and the site's name. With `undefined`, it leaves the title alone. */
export function useTitle(parts: readonly string[] | undefined): void {
  const site = useSiteName();
  const title = parts && [...new Set([...parts, site])].join(' · ');
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);
}
