export * from './connection';
export * from './relays';
export * from './rpc';
export * from './upstreams';
