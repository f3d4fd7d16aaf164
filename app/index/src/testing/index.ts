export { freshDatabase, type Postgres, startPostgres } from './postgres';
