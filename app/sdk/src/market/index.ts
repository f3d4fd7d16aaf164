export { describeWanted } from './describe';
export * as generated from './generated';
export { accounts } from './generated/catalog';
export { listingsFrom } from './entries';
export * from './history';
export { fetchItem, fetchSellable, type ItemOf } from './items';
export * from './kinds';
export * as rules from './rules';
export {
  fetchMaybeMarketConfig,
  fetchMaybeStall,
  inMarket,
  KIND_NAMES,
  listingAddress,
  marketConfigAddress,
  marketEscrowAddress,
  offerAddress,
  stallAddress,
  stallVaultAddress,
} from './stalls';
export * from './studio';
export * from './trade';
export { floorOf, meets, offersFor, wantedAsSeen, wantedOf, whyUntradable } from './traits';
export type * from './types';
export type { ListingSearch, OfferAction } from './venue';
