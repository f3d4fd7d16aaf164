import { GAME_TITLES, GAMES } from '@trine/sdk';
import type { Command } from 'commander';

import { GAME_OPERATIONS } from '../games';
import type { Session } from '../session';
import { checkCommand } from './check';
import { drawsCommand } from './draws';
import { governanceCommands } from './governance';
import { mintCommand } from './mint';
import { providerCommand } from './provider';
import { settingsCommand } from './settings';
import { snapshotCommand } from './snapshot';
import { statusCommand } from './status';
import { treasuryCommand } from './treasury';

/** In the order that `--help` lists them. */
export const COMMANDS: readonly ((trine: Command, session: Session) => void)[] = [
  statusCommand,
  settingsCommand,
  governanceCommands,
  treasuryCommand,
  mintCommand,
  providerCommand,
  drawsCommand,
  checkCommand,
  snapshotCommand,
  gameCommands,
];

function gameCommands(trine: Command, session: Session): void {
  for (const game of GAMES) {
    const operations = GAME_OPERATIONS[game];
    if (!operations?.addCommands) continue;
    const description = `commands that only ${GAME_TITLES[game]} has`;
    operations.addCommands(trine.command(game).description(description), session);
  }
}
