export const GAMES = ['zodiac', 'stargrid', 'modragon'] as const;

export type Game = (typeof GAMES)[number];

export const GAME_TITLES: Readonly<Record<Game, string>> = {
  zodiac: 'Zodiac',
  stargrid: 'StarGrid',
  modragon: 'MODragon',
};

export function isGame(name: unknown): name is Game {
  return GAMES.includes(name as Game);
}
