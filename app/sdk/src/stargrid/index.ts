export * from './actions';
export * from './addresses';
export * from './counters';
export { fetchPendingAttack, fetchWalletDraws, roleDraw } from './draws';
export * from './elements';
export {
  buyAtLeast,
  DEFAULT_SLIPPAGE_BPS,
  fetchPool,
  poolName,
  quoteRemoval,
  quoteSwap,
  type Removal,
  type RemovalAction,
  removeLiquidity,
  type Slippage,
  swap,
  type SwapAction,
  type SwapOrder,
  type SwapQuote,
} from './exchange';
export * as generated from './generated';
export {
  Attribute,
  type Cell,
  type Counter,
  Element,
  type Fuel,
  type Hex,
  type PlanetOffer,
  type PlanetTerms,
  type Player,
  type Prepayment,
  type Region,
  Role,
  type Stake,
} from './generated';
export { accounts } from './generated/catalog';
export * from './map';
export {
  fetchPlanetListings,
  fetchPlanetMarket,
  fetchPlanetOffers,
  type PlanetForSale,
  type PlanetMarket,
  quotePlanetSale,
} from './planet-market';
export * from './planet-sales';
export * from './players';
export * from './production';
export * as rules from './rules';
export type {
  AttackOdds,
  EconomicInformation,
  FuelQuote,
  PeriodInfo,
  Production,
  Route,
} from './rules';
export { evict, logIn, type Login, logOut, quoteLogin, reclaimCounter } from './session';
export * from './solvency';
export * from './staking';
export * from './token-labels';
export * as tokenSwap from './token-swap';
export { fetchWorld, type World } from './world';
export * from './trust';
