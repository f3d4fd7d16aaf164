import { type Game, GAME_TITLES, GAMES, messageOf } from '@trine/sdk';
import { LOCAL_GAMES } from './games';
import { EXIT_SETTINGS, exitDemo } from './games/exit';
import { marketDemo } from './games/market';
import { passDemo } from './games/pass';
import { type StackOptions, startStack } from './stack';
import { Stage } from './stage';

interface Demo {
  readonly name: string;
  readonly title: string;
  readonly games: readonly Game[];
  readonly settings?: StackOptions['settings'];
  readonly sponsor?: true;
  play(stage: Stage): Promise<void>;
}

const GAME_DEMOS = GAMES.map((game): Demo => ({
  name: game,
  title: GAME_TITLES[game],
  games: [game],
  play: (stage) => LOCAL_GAMES[game].demo(stage),
}));
const DEMOS: readonly Demo[] = [
  ...GAME_DEMOS,
  { name: 'pass', title: 'The pass', games: GAMES, sponsor: true, play: passDemo },
  { name: 'market', title: 'The market', games: GAMES, play: marketDemo },
  { name: 'exit', title: 'The exit', games: GAMES, settings: EXIT_SETTINGS, play: exitDemo },
];

function chosenDemos(names: readonly string[]): readonly Demo[] {
  if (names.length === 0) return GAME_DEMOS;
  return names.map((name) => {
    const demo = DEMOS.find((it) => it.name === name.toLowerCase());
    if (demo) return demo;
    const known = DEMOS.map((it) => it.name).join(', ');
    throw new Error(`There is no demo called ${name}. Choose from: ${known}.`);
  });
}

/** Each demo gets a chain of its own, so that one script's skipped time cannot affect another. */
async function run(demo: Demo): Promise<void> {
  const { title, games, settings, sponsor } = demo;
  console.log(`\n${title}: starting a local chain, beacon and keeper…`);
  const stack = await startStack({ games, settings, sponsor });
  try {
    const stage = new Stage(stack);
    await demo.play(stage);
    console.log(
      `\n${title} passed: ${stage.transactions} transactions signed, ${stage.checks} checks.`,
    );
  } finally {
    await stack.stop();
  }
}

try {
  for (const demo of chosenDemos(process.argv.slice(2))) await run(demo);
} catch (error) {
  console.error(`\nThe demo failed. ${messageOf(error)}`);
  if (error instanceof Error && 'logs' in error) console.error((error.logs as string[]).join('\n'));
  process.exitCode = 1;
}
