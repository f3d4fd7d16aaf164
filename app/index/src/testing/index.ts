export { measureQueryGrowth, type QueryGrowth } from './growth';
export { freshDatabase, type Postgres, startPostgres } from './postgres';
