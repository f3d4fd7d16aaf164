export * from './addresses';
export * from './airdrop-tree';
export * from './arena';
export * from './auction';
export * from './books';
export * from './cards';
export * from './care';
export type { CardAction } from './custody';
export { fetchWalletDraws } from './draws';
export * from './field-cards';
export * from './fights';
export {
  type Card,
  type Challenge,
  Currency,
  type Duel,
  type Egg,
  FieldKind,
  type FieldState,
  type FightSettled,
  Grade,
  Incubator,
  type Lot,
  type Payout,
  Prop,
  type Sale,
  type Seating,
  type Stats,
} from './generated';
export * as generated from './generated';
export { accounts, FIGHT_DRAW } from './generated/catalog';
export * from './hatch';
export * from './house';
export * from './leaderboard';
export * from './market';
export * from './mining';
export * from './recycling';
export * as rules from './rules';
export {
  buyProps,
  type Paying,
  PROP_NAMES,
  type PropPurchase,
  quoteProps,
  type UsingProp,
} from './shop';
export { currencyToken, fetchLedger, fetchPlayer, fetchState, type ZodiacState } from './state';
export * from './studio';
