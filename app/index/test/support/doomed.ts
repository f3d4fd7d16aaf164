// An index that replays a tape, and kills its own process in the middle of a write.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { startIndex, type StoreOptions } from '@trine/index';
import { PostgresQueryCompiler } from 'kysely';
import { Replay, type Tape } from './tape';

export interface Doom {
  tapeFile: string;
  store: StoreOptions;
  /** The frame to start at, and how many writes to make. */
  head: number;
  writes: number;
}

const doom = JSON.parse(process.argv[2]!) as Doom;
const node = new Replay(JSON.parse(readFileSync(doom.tapeFile, 'utf8')) as Tape);
node.head = doom.head;

let writes = 0;
const compiler = PostgresQueryCompiler.prototype;
const compile = Reflect.get(compiler, 'compileQuery');
compiler.compileQuery = function (...args) {
  const query = compile.apply(this, args);
  // By then the transaction has written its events, and not yet their links or its cursor.
  if (query.sql.startsWith('insert into "event_links"') && ++writes === doom.writes) {
    process.kill(process.pid, 'SIGKILL');
  }
  return query;
};

const index = startIndex({ ...doom.store, rpc: node.rpc, deployment: node.tape.deployment });
while (node.head < node.end) {
  if (await index.reach(node.slot)) node.head++;
}
await sleep(1_000);
await index.stop();
