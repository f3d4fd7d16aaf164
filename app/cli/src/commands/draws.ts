import type { Address } from '@solana/kit';
import {
  bindDraw,
  chainTime,
  fulfilDraw,
  type Game,
  GAME_TITLES,
  InputError,
  type PendingDraw,
  pendingDraws,
  settleDraw,
} from '@trine/sdk';
import { Argument, type Command } from 'commander';

import { gameArgument, parseAddress } from '../arguments';
import type { Session } from '../session';
import { formatTime, table } from '../terminal';

const WAITS_FOR = {
  Round: 'settle',
  Unbound: 'bind',
  Bound: 'fulfil',
  Revealed: 'settle',
} as const;

export function drawsCommand(trine: Command, session: Session): void {
  const draws = trine.command('draws').description('list, bind, fulfil and settle pending draws');
  const step = (name: string, description: string): Command =>
    draws
      .command(name)
      .description(description)
      .addArgument(gameArgument())
      .addArgument(
        new Argument('<draw>', 'its address, from `draws list`').argParser(parseAddress),
      );

  draws
    .command('list')
    .description('list the unsettled draws, and the next step of each')
    .addArgument(gameArgument('[game]'))
    .action((game: Game | undefined) => list(session, game));
  step('bind', 'commit a Switchboard randomness account and bind it to a due draw, as the operator')
    .requiredOption('--randomness <address>', "an unused account of the operator's", parseAddress)
    .option(
      '--oracle <address>',
      'the oracle to commit to; leave out only if the account is committed in the same slot',
      parseAddress,
    )
    .action(
      async (game: Game, draw: Address, options: { randomness: Address; oracle?: Address }) => {
        const input = { signer: await session.signer(), pending: await find(session, game, draw) };
        await session.submit(await bindDraw(await session.trine(), { ...input, ...options }), {
          draw,
        });
      },
    );
  step('fulfil', "copy the bound account's revealed value into the draw").action(
    async (game: Game, draw: Address) => {
      const input = { signer: await session.signer(), pending: await find(session, game, draw) };
      await session.submit(await fulfilDraw(await session.trine(), input), { draw });
    },
  );
  step('settle', 'settle a due draw without a keeper').action(async (game: Game, draw: Address) => {
    const chain = await session.trine();
    const input = { signer: await session.signer(), pending: await find(session, game, draw) };
    const first = await settleDraw(chain, input);
    await session.submit(first, { draw, settles: first.settles });
    if (first.settles || session.options.dryRun) return;
    const second = await settleDraw(chain, input);
    await session.submit(second, { draw, settles: second.settles });
  });
}

async function find(session: Session, game: Game, address: Address): Promise<PendingDraw> {
  const pending = (await pendingDraws(await session.trine(), game)).find(
    (it) => it.address === address,
  );
  if (pending) return pending;
  throw new InputError(
    `${GAME_TITLES[game]} has no unsettled draw at ${address}. \`trine draws list\` shows them.`,
  );
}

async function list(session: Session, only: Game | undefined): Promise<void> {
  const trine = await session.trine();
  const games = await session.games(only);
  const now = await chainTime(trine);
  const found = await Promise.all(games.map((game) => pendingDraws(trine, game)));
  const draws = found
    .flat()
    .map(({ game, address, label, draw: { provider, readyAt, binding } }) => ({
      game,
      address,
      label,
      provider,
      readyAt,
      next: readyAt > now ? 'wait' : WAITS_FOR[binding.__kind],
      round: 'round' in binding ? binding.round : undefined,
      randomness: 'account' in binding ? binding.account : undefined,
    }));
  const rows = draws.map(
    (it) =>
      [
        `${it.game} ${it.address}`,
        `${it.next.padEnd(6)}  ${formatTime(it.readyAt)}  ${it.label}`,
      ] as const,
  );
  session.print({ draws }, rows.length > 0 ? table(rows) : 'No draw is pending.');
}
