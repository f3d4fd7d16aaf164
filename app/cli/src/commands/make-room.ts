import { stat } from 'node:fs/promises';
import { join } from 'node:path';

import { makeRoom } from '@trine/deploy';
import { inCheckout } from '@trine/node';
import { type Game, GAME_TITLES, InputError } from '@trine/sdk';
import type { Command } from 'commander';

import { gamesArgument } from '../arguments';
import type { Session } from '../session';

async function sizeOf(file: string): Promise<number> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new InputError(`There is no program at ${file}. Build it first.`);
  return found.size;
}

export function makeRoomCommand(trine: Command, session: Session): void {
  trine
    .command('make-room')
    .description(
      "grow a program's account to fit its new build, before an upgrade through a multisig",
    )
    .addArgument(gamesArgument())
    .option('--from <folder>', 'where GAME.so is (default: target/deploy)')
    .action(async (games: Game | 'all', { from }: { from?: string }) => {
      const folder = from === undefined ? inCheckout('target/deploy') : session.path(from);
      const named = await session.games(games);
      const builds = await Promise.all(
        named.map(async (game) => ({ game, bytes: await sizeOf(join(folder, `${game}.so`)) })),
      );
      const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
      for (const build of builds) {
        const action = await makeRoom(chain, { ...build, signer });
        if (action) await session.submit(action, { ...build, fitted: false });
        else session.print({ ...build, fitted: true }, `${GAME_TITLES[build.game]} has room.`);
      }
    });
}
