export { batchOf, MAX_ACCOUNTS, type RpcCall } from './answers';
export * from './backoff';
export { type EndpointReport, OverBudgetError } from './endpoint';
export { blame, exchange, isHttpUrl, refusalOf, UpstreamError } from './http';
export * from './pool';
export { MAX_LAG_SLOTS } from './progress';
export * from './redact';
