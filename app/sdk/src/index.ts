export * from './accounts';
export * from './amounts';
export * from './batch/batch';
export * from './beacon/beacon';
export { encodePoint, type G1Point, hashRound, type RoundHints, roundHints } from './beacon/bn254';
export * from './beacon/providers';
export * from './beacon/relays';
export * from './branding';
export type { GameEvents } from './catalogs';
export * from './client';
export * from './cluster';
export * from './config';
export * from './deployment';
export * from './draws/check';
export * from './draws/expire';
export { pendingDraws } from './draws/games';
export type { DrawExpiry, Fact, PendingDraw } from './draws/pending';
export {
  type DrawRef,
  type DrawStatus,
  drawStatus,
  finishDraw,
  moveDraw,
  type SettleAction,
  settleDraw,
  settleReadyDraw,
  type Settling,
} from './draws/settle';
export * from './draws/switchboard';
export * from './errors';
export {
  type EventName,
  type EventReading,
  eventsNamed,
  fetchEvents,
  type GameEvent,
  parseEvents,
  readEvents,
  type TrineEvent,
} from './events';
export { type ExitScope, listExitSteps } from './exit/list';
export * from './exit/recover';
export * from './exit/run';
export type { ExitStep, ExitWait } from './exit/step';
export * from './games';
export * from './governance';
export type { AccountKind } from './kinds';
export * from './nft-holder';
export * from './nfts';
export * from './notices';
export * from './preview/cost';
export * from './programs';
export * from './refresh';
export { readFrom } from './rpc/own-writes';
export { isUnsupported, UnsupportedError } from './rpc/unsupported';
export * as rules from './rules/shared';
export * from './seeds';
export * from './send/action';
export { confirm, type Confirmed, type ConfirmOptions } from './send/confirm';
export { type Cost, CostLimitError, formatCost } from './send/cost';
export { type Sequel, sendInOrder } from './send/in-order';
export { type Sponsor, sponsored } from './send/courier';
export { type Draft, fitsInTransaction } from './send/simulate';
export type { SendOptions, SendStatus } from './send/submit';
export type {
  Binding,
  Branding,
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
export * from './site';
export * from './today';
export * from './tokens';
export { UnreadableError } from './transactions';
