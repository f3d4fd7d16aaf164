export {
  Backoff,
  type BackoffLimits,
  redactor,
  RpcPool,
  type RpcPoolOptions,
  UpstreamError,
} from '@trine/sdk/rpc';

export * from './connection';
export * from './probe';
export * from './relays';
export * from './upstreams';
