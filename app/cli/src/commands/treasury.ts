import { formatTokens, InputError, PROGRAM_TITLES, tokenBySymbol } from '@trine/sdk';
import type { Command } from 'commander';

import { positiveAmount } from '../amounts';
import { type Governed, governedArgument } from '../arguments';
import { GAME_OPERATIONS, governed } from '../games';
import { recipientOf, type RecipientOptions, withRecipient } from '../recipient';
import type { Session } from '../session';
import { table } from '../terminal';

export function treasuryCommand(trine: Command, session: Session): void {
  const treasury = trine.command('treasury').description("show and withdraw the studio's revenue");
  treasury
    .command('show')
    .description('show what can be withdrawn')
    .addArgument(governedArgument('[game]'))
    .action((game: Governed | undefined) => show(session, game));
  withRecipient(treasury.command('withdraw'))
    .description('withdraw revenue, as the authority')
    .addArgument(governedArgument())
    .argument('<amount>', 'in whole tokens, or "all"')
    .argument('<token>', 'its symbol, such as MST')
    .action(async (game: Governed, text: string, symbol: string, options: RecipientOptions) => {
      const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
      const token = tokenBySymbol(chain, symbol);
      const funds = await GAME_OPERATIONS[game].treasury?.(chain);
      if (!funds) throw new InputError(`${PROGRAM_TITLES[game]} has no treasury.`);
      // Two of the market's stalls can take one token. The fuller pays first.
      const [fund] = funds
        .filter((it) => it.token.address === token.address)
        .sort((a, b) => Number(b.amount - a.amount));
      const held = fund?.amount ?? 0n;
      const amount = text.toLowerCase() === 'all' ? held : positiveAmount(text, token);
      if (!fund || amount > held || held === 0n) {
        throw new InputError(
          `${PROGRAM_TITLES[game]}'s treasury has ${formatTokens(held, token)}.`,
        );
      }
      const to = await recipientOf(chain, signer.address, options);
      const action = await fund.withdraw({ signer, amount, to });
      await session.submit(action, { game, symbol: token.symbol, amount, to }, `To: ${to}`);
    });
}

async function show(session: Session, only: Governed | undefined): Promise<void> {
  const trine = await session.trine();
  const games = await governed(session, only);
  const lists = await Promise.all(
    games.map(async (game) =>
      ((await GAME_OPERATIONS[game].treasury?.(trine)) ?? []).map((it) => ({
        game,
        ...it,
      })),
    ),
  );
  const all = lists.flat();
  const treasury = all.map(({ game, token: { symbol, decimals }, amount }) => ({
    game,
    symbol,
    decimals,
    amount,
  }));
  const rows = all.map(
    (it) => [PROGRAM_TITLES[it.game], formatTokens(it.amount, it.token)] as const,
  );
  session.print({ treasury }, rows.length > 0 ? table(rows) : 'There is no treasury.');
}
