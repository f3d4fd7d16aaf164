import type { Address } from '@solana/kit';
import {
  acceptAuthority,
  type Action,
  combine,
  fitsInTransaction,
  type Game,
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
type GameAct = (chain: Trine, input: InGame) => Promise<Action>;
type MarketAct = (chain: Trine, input: Signed) => Promise<Action>;

interface Order {
  readonly action: Action;
  readonly facts: { readonly games: readonly Game[]; readonly market?: true };
}

export function governanceCommands(trine: Command, session: Session): void {
  /** One transaction for all that are named, so that it takes effect in every one or in none. */
  async function joined(games: Games, inGame: GameAct, inMarket: MarketAct): Promise<Order> {
    const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
    const named = await governed(session, games);
    const [first, ...rest] = await Promise.all(
      named.map((game) =>
        isGame(game) ? inGame(chain, { game, signer }) : inMarket(chain, { signer }),
      ),
    );
    if (!first) throw new InputError('This deployment has no games.');
    const facts = { games: named.filter(isGame), market: named.includes('market') || undefined };
    return { action: combine(chain, first, ...rest), facts };
  }
  const submit = ({ action, facts }: Order): Promise<void> => session.submit(action, facts);
  const govern = async (games: Games, inGame: GameAct, inMarket: MarketAct): Promise<void> =>
    submit(await joined(games, inGame, inMarket));
  const pausing = (games: Games, paused: boolean, reason?: string): Promise<Order> =>
    joined(
      games,
      (chain, input) => setPaused(chain, { ...input, paused, reason }),
      (chain, input) => market.setMarketPaused(chain, { ...input, paused }),
    );
  async function pause(games: Games, options: { reason?: string }): Promise<void> {
    const reason = options.reason?.trim();
    if (games === 'market' && reason !== undefined) {
      throw new InputError("Only a game's pause carries a reason.");
    }
    const whole = await pausing(games, true, reason);
    if (fitsInTransaction(whole.action)) return submit(whole);
    // Each game takes its own copy of a long reason. Everything still stops at once.
    await submit(await pausing(games, true));
    for (const game of whole.facts.games) await submit(await pausing(game, true, reason));
  }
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
    .action(pause);
  trine
    .command('resume')
    .description('end a pause')
    .addArgument(gamesArgument())
    .action(async (games: Games) => submit(await pausing(games, false)));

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
