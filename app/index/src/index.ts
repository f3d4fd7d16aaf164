export * from './contract';
export { ROUTES } from './routes';
export { startIndex } from './start';
export { openStore, type Store, storeFrom } from './store/open';
export type { Db, Tables } from './store/tables';
