import type { Address } from '@solana/kit';
import {
  EVMNET,
  fetchRawAccounts,
  type Game,
  programOf,
  providerAddress,
  registerProvider,
  type Source,
  sourceOf,
  SWITCHBOARD_PROGRAMS,
} from '@trine/sdk';
import type { Command } from 'commander';

import { gameArgument, parseAddress } from '../arguments';
import type { Session } from '../session';

export function providerCommand(trine: Command, session: Session): void {
  const provider = trine
    .command('provider')
    .description('register a source of randomness, for the settings to name');
  provider
    .command('drand')
    .description('register drand evmnet')
    .addArgument(gameArgument())
    .action((game: Game) => register(session, game, sourceOf(EVMNET)));
  provider
    .command('switchboard')
    .description('register a Switchboard On-Demand queue and its operator')
    .addArgument(gameArgument())
    .requiredOption('--queue <address>', "the oracles' queue", parseAddress)
    .requiredOption('--operator <address>', 'the wallet that binds each draw', parseAddress)
    .action(async (game: Game, { queue, operator }: Record<'queue' | 'operator', Address>) => {
      session.note(
        'Switchboard On-Demand is reported to have shut down on 2026-09-25. Use it only if you have seen ' +
          "this queue's oracles answer. The operator must bind every draw, and can withhold a result.",
      );
      const { cluster } = (await session.trine()).deployment;
      const program = SWITCHBOARD_PROGRAMS[cluster === 'mainnet' ? 'mainnet' : 'devnet'];
      await register(session, game, { __kind: 'Switchboard', program, queue, operator });
    });
}

async function register(session: Session, game: Game, source: Source): Promise<void> {
  const trine = await session.trine();
  const provider = await providerAddress(trine, game, source);
  const next = `To switch to it: trine settings announce ${game} provider=${provider}`;
  const [account] = await fetchRawAccounts(trine, [provider]);
  if (account?.programAddress === programOf(trine, game)) {
    return session.print({ provider }, `It is already registered.\n${next}`);
  }
  const signer = await session.signer();
  await session.submit(await registerProvider(trine, { game, signer, source }), { provider }, next);
}
