import { type Game, GAME_TITLES, GAMES, messageOf } from '@trine/sdk';
import { LOCAL_GAMES } from './games';
import { startStack } from './stack';
import { Stage } from './stage';

function chosenGames(names: readonly string[]): readonly Game[] {
  if (names.length === 0) return GAMES;
  return names.map((name) => {
    const game = GAMES.find((it) => it === name.toLowerCase());
    if (!game)
      throw new Error(`There is no demo called ${name}. Choose from: ${GAMES.join(', ')}.`);
    return game;
  });
}

/** Each game gets a chain of its own, so that one script's skipped time cannot affect another. */
async function run(game: Game): Promise<void> {
  console.log(`\n${GAME_TITLES[game]}: starting a local chain, beacon and keeper…`);
  const stack = await startStack({ games: [game] });
  try {
    const stage = new Stage(stack);
    await LOCAL_GAMES[game].demo(stage);
    console.log(
      `\n${GAME_TITLES[game]} passed: ${stage.transactions} transactions signed, ${stage.checks} checks.`,
    );
  } finally {
    await stack.stop();
  }
}

try {
  for (const game of chosenGames(process.argv.slice(2))) await run(game);
} catch (error) {
  console.error(`\nThe demo failed. ${messageOf(error)}`);
  if (error instanceof Error && 'logs' in error) console.error((error.logs as string[]).join('\n'));
  process.exitCode = 1;
}
