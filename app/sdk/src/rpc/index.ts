export { batchOf, configOf, MAX_ACCOUNTS, MIN_SLOT_NOT_REACHED, type RpcCall } from './answers';
export * from './backoff';
export { type EndpointReport, OverBudgetError } from './endpoint';
export { blame, exchange, isHttpUrl, refusalOf, UpstreamError } from './http';
export { CONFIG_AT, SHOWS_SLOT } from './own-writes';
export * from './pool';
export { MAX_LAG_SLOTS } from './progress';
export * from './redact';
