import type { Game } from '@trine/sdk';
import { claimRoyalties } from '@trine/sdk/market';
import type { Command } from 'commander';

import { gameArgument } from '../arguments';
import type { Session } from '../session';

export function marketCommands(trine: Command, session: Session): void {
  trine
    .command('market')
    .summary("claim a game's royalties")
    .description(
      'Claim royalties. The commands status, pause, resume, authority and treasury take "market" in place of a game.',
    )
    .command('claim-royalties')
    .description(
      "take what the market has collected for a game, signing as the royalty's recipient",
    )
    .addArgument(gameArgument())
    .action(async (game: Game) => {
      const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
      await session.submit(await claimRoyalties(chain, { game, signer }), { game });
    });
}
