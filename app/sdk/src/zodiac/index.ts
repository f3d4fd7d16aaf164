export * from './addresses';
export * from './airdrop-tree';
export * from './cards';
export {
  type Card,
  Currency,
  type Egg,
  FieldKind,
  Grade,
  Incubator,
  Prop,
  type Stats,
} from './generated';
export * as generated from './generated';
export { accounts } from './generated/catalog';
export * from './hatch';
export * as rules from './rules';
export { buyProps, type Paying, PROP_NAMES, type PropPurchase, quoteProps } from './shop';
export { currencyToken, fetchLedger, fetchPlayer, fetchState, type ZodiacState } from './state';
export * from './studio';
