export { GAME_SERVICES, type GameServices } from './games';
export type * from './games/service';
export { type Server, type ServerOptions, startServer } from './http';
export type { FaucetLimits, FaucetOptions } from './http/faucet';
export { type Keeper, type KeeperOptions, startKeeper } from './keeper';
export type { Health } from './keeper/health';
export type { Listening } from './listen';
export { type LocalBeacon, type LocalBeaconOptions, startLocalBeacon } from './local-beacon';
