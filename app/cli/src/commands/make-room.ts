import { stat } from 'node:fs/promises';
import { join } from 'node:path';

import { makeRoom } from '@trine/deploy';
import { inCheckout } from '@trine/node';
import {
  deployedPrograms,
  InputError,
  type Program,
  PROGRAM_TITLES,
  programOf,
  PROGRAMS,
} from '@trine/sdk';
import { type Command, InvalidArgumentError } from 'commander';

import type { Session } from '../session';

async function sizeOf(file: string): Promise<number> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new InputError(`There is no program at ${file}. Build it first.`);
  return found.size;
}

function parsePrograms(text: string): Program | 'all' {
  const found = [...PROGRAMS, 'all' as const].find((name) => name === text.toLowerCase());
  if (found) return found;
  throw new InvalidArgumentError(`The programs are ${PROGRAMS.join(', ')}.`);
}

export function makeRoomCommand(trine: Command, session: Session): void {
  trine
    .command('make-room')
    .description(
      "grow a program's account to fit its new build, before an upgrade through a multisig",
    )
    .argument('<program>', `${PROGRAMS.join(', ')} or all`, parsePrograms)
    .option('--from <folder>', 'where PROGRAM.so is (default: target/deploy)')
    .action(async (programs: Program | 'all', { from }: { from?: string }) => {
      const folder = from === undefined ? inCheckout('target/deploy') : session.path(from);
      const chain = await session.trine();
      const named = programs === 'all' ? deployedPrograms(chain.deployment) : [programs];
      for (const program of named) programOf(chain, program);
      const builds = await Promise.all(
        named.map(async (game) => ({ game, bytes: await sizeOf(join(folder, `${game}.so`)) })),
      );
      const signer = await session.signer();
      for (const build of builds) {
        const action = await makeRoom(chain, { ...build, signer });
        if (action) await session.submit(action, { ...build, fitted: false });
        else session.print({ ...build, fitted: true }, `${PROGRAM_TITLES[build.game]} has room.`);
      }
    });
}
