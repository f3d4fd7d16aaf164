export * from './addresses';
export * from './breeding';
export * from './burned';
export * from './creatures';
export { fetchWalletDraws, hatchDraw, layDraw } from './draws';
export * as generated from './generated';
export {
  type Breeding,
  type Creature,
  type Dragon,
  type Egg,
  Element,
  Habitat,
  Quality,
  type Sale,
} from './generated';
export { accounts } from './generated/catalog';
export * from './growth';
export {
  claimStones,
  closeRanch,
  fetchHabitats,
  fetchHandbook,
  fetchMines,
  fetchRanch,
  type Handbook,
  recall,
  station,
  syncHabitats,
} from './ranch';
export * as rules from './rules';
export type { BreedingQuote, Chapter, HabitatFigures } from './rules';
export * from './sales';
export * from './studio';
export { CURRENCY_SYMBOL, currencyToken, HABITATS, stoneToken } from './tokens';
