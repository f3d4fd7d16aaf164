import type { Command } from 'commander';

import type { Session } from '../session';
import { checkCommand } from './check';
import { doctorCommand } from './doctor';
import { drawsCommand } from './draws';
import { exitCommand } from './exit';
import { governanceCommands } from './governance';
import { historyCommand } from './history';
import { makeRoomCommand } from './make-room';
import { marketCommands } from './market';
import { mintCommand } from './mint';
import { modragonCommands } from './modragon';
import { passCommands } from './pass';
import { providerCommand } from './provider';
import { refreshCommand } from './refresh';
import { reportCommand } from './report';
import { settingsCommand } from './settings';
import { snapshotCommand } from './snapshot';
import { statusCommand } from './status';
import { treasuryCommand } from './treasury';
import { zodiacCommands } from './zodiac';

/** In the order that `--help` lists them. */
export const COMMANDS: readonly ((trine: Command, session: Session) => void)[] = [
  statusCommand,
  reportCommand,
  historyCommand,
  doctorCommand,
  settingsCommand,
  refreshCommand,
  governanceCommands,
  treasuryCommand,
  mintCommand,
  makeRoomCommand,
  providerCommand,
  drawsCommand,
  checkCommand,
  exitCommand,
  passCommands,
  snapshotCommand,
  zodiacCommands,
  modragonCommands,
  marketCommands,
];
