// What an index needs to read the programs' accounts and logs.

export { CATALOGS } from '../catalogs';
export { decodeEvent, parseLogs } from '../events';
export { ANY_VERSION, whyUnreadable } from '../transactions';
