export * from './accounts';
export * from './amounts';
export * from './beacon/beacon';
export { encodePoint, type G1Point, hashRound, type RoundHints, roundHints } from './beacon/bn254';
export * from './beacon/providers';
export * from './beacon/relays';
export type { GameEvents } from './catalogs';
export * from './client';
export * from './config';
export * from './deployment';
export * from './draws/check';
export { pendingDraws } from './draws/games';
export type { Fact, PendingDraw } from './draws/pending';
export * from './draws/settle';
export * from './draws/switchboard';
export * from './errors';
export * from './events';
export * from './games';
export * from './governance';
export type { AccountKind } from './kinds';
export * from './nfts';
export * as rules from './rules/shared';
export * from './seeds';
export * from './send/action';
export { confirm, type Confirmed, type ConfirmOptions } from './send/confirm';
export { type Cost, formatCost } from './send/cost';
export { type Draft, fitsInTransaction } from './send/simulate';
export type { SendOptions, SendStatus } from './send/submit';
export type {
  Binding,
  Draw,
  Evidence,
  Governance,
  Provider,
  Receipt,
  Round,
  Schedule,
  SharedSettings,
  Source,
  TimeScale,
} from './shared';
export * from './tokens';
