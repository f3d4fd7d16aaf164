import type { Address } from '@solana/kit';
import {
  acceptAuthority,
  type Action,
  combine,
  type InGame,
  InputError,
  isGame,
  NOBODY,
  nominateAuthority,
  setPaused,
  type Signed,
  type Trine,
} from '@trine/sdk';
import * as market from '@trine/sdk/market';
import type { Command } from 'commander';

import { gamesArgument, type Governed, parseAddress } from '../arguments';
import { governed } from '../games';
import type { Session } from '../session';

type Games = Governed | 'all';

export function governanceCommands(trine: Command, session: Session): void {
  /** One transaction for all that are named, so that it takes effect in every one or in none. */
  async function govern(
    games: Games,
    inGame: (chain: Trine, input: InGame) => Promise<Action>,
    inMarket: (chain: Trine, input: Signed) => Promise<Action>,
  ): Promise<void> {
    const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
    const named = await governed(session, games);
    const [first, ...rest] = await Promise.all(
      named.map((game) =>
        isGame(game) ? inGame(chain, { game, signer }) : inMarket(chain, { signer }),
      ),
    );
    if (!first) throw new InputError('This deployment has no games.');
    const facts = { games: named.filter(isGame), market: named.includes('market') || undefined };
    await session.submit(combine(chain, first, ...rest), facts);
  }
  const pause =
    (paused: boolean) =>
    (games: Games, { reason }: { reason?: string }) => {
      if (games === 'market' && reason !== undefined) {
        throw new InputError("Only a game's pause carries a reason.");
      }
      return govern(
        games,
        (chain, input) => setPaused(chain, { ...input, paused, reason: reason?.trim() }),
        (chain, input) => market.setMarketPaused(chain, { ...input, paused }),
      );
    };
  const nominate = (games: Games, nominee: Address): Promise<void> =>
    govern(
      games,
      (chain, input) => nominateAuthority(chain, { ...input, nominee }),
      (chain, input) => market.nominateMarketAuthority(chain, { ...input, nominee }),
    );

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
    .action((games: Games) => govern(games, acceptAuthority, market.acceptMarketAuthority));
  authority
    .command('cancel')
    .description('take a nomination back')
    .addArgument(gamesArgument())
    .action((games: Games) => nominate(games, NOBODY));
}
