export { lastWrite } from '../rpc/own-writes';
export * from './api';
export * from './api-catalog';
export type * from './api-report';
export * from './browse';
export { type AccountChange, type Change, kindOf, tagOf, type Topic } from './change';
export * from './csv';
export * from './describe-change';
export {
  fetchHistory,
  fetchInbox,
  type Happening,
  type HistorySearch,
  type Identified,
  identifyAddress,
  type InboxEntry,
  type Past,
  type Sum,
} from './history';
export { connectIndex, type IndexClient, type IndexConnection } from './http';
export * from './live/live';
export {
  fetchIndexStatus,
  firstOf,
  hasIndex,
  type Head,
  ifIndexed,
  type Paged,
  type PageOptions,
  queryIndex,
} from './query';
export * from './report';
export { type AccountSource, type AsOf, type Depends, offIndex, readIndexed } from './source';
export * from './standings';
export * from './stream';
export * from './trading';
export * from './words';
