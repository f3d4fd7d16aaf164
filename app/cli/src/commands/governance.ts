import type { Address } from '@solana/kit';
import {
  acceptAuthority,
  type Action,
  combine,
  type Game,
  type InGame,
  InputError,
  NOBODY,
  nominateAuthority,
  setPaused,
  type Trine,
} from '@trine/sdk';
import type { Command } from 'commander';

import { gamesArgument, parseAddress } from '../arguments';
import type { Session } from '../session';

type Games = Game | 'all';

export function governanceCommands(trine: Command, session: Session): void {
  /** One transaction for all the games, so that it takes effect in every one or in none. */
  async function govern(
    games: Games,
    act: (chain: Trine, input: InGame) => Promise<Action>,
  ): Promise<void> {
    const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
    const named = await session.games(games);
    const [first, ...rest] = await Promise.all(named.map((game) => act(chain, { game, signer })));
    if (!first) throw new InputError('This deployment has no games.');
    await session.submit(combine(chain, first, ...rest), { games: named });
  }
  const pause =
    (paused: boolean) =>
    (games: Games, { reason }: { reason?: string }) =>
      govern(games, (chain, input) =>
        setPaused(chain, { ...input, paused, reason: reason?.trim() }),
      );
  const nominate = (games: Games, nominee: Address): Promise<void> =>
    govern(games, (chain, input) => nominateAuthority(chain, { ...input, nominee }));

  trine
    .command('pause')
    .description('stop new commitments; settling, claiming and withdrawing go on')
    .addArgument(gamesArgument())
    .option('--reason <text>', 'one line of at most 200 bytes, which players are shown')
    .action(pause(true));
  trine
    .command('resume')
    .description('end a pause')
    .addArgument(gamesArgument())
    .action(pause(false));

  const authority = trine.command('authority').description('hand a game over, in two steps');
  authority
    .command('nominate')
    .description('name the next authority; nothing changes until it accepts')
    .addArgument(gamesArgument())
    .argument('<address>', 'a wallet or a multisig vault', parseAddress)
    .action(nominate);
  authority
    .command('accept')
    .description('take over, signing as the nominee')
    .addArgument(gamesArgument())
    .action((games: Games) => govern(games, acceptAuthority));
  authority
    .command('cancel')
    .description('take a nomination back')
    .addArgument(gamesArgument())
    .action((games: Games) => nominate(games, NOBODY));
}
