import { parseArgs } from 'node:util';
import { describeError } from '@trine/node';
import { soak, type SoakOptions } from './run';

const USAGE = `Usage: cargo xtask soak [--seed N] [--actions N] [--short]

Plays all three games on a local chain, through RPC endpoints that lag, stop, limit and lack things.

  --seed N      Decides the players' choices and where the faults fall [default: 1]
  --actions N   Play at least this many [default: 1000, or 30 with --short]
  --short       Fewer players, a direct migration, and no transaction left to expire
`;

function wholeNumber(flag: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${flag} must be a whole number, ${least} or more.`);
}

function readOptions(): SoakOptions {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string', default: '1' },
      actions: { type: 'string' },
      short: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  const { short, actions = short ? '30' : '1000' } = values;
  const startedAt = Date.now();
  const clock = (): string => `${Math.round((Date.now() - startedAt) / 1_000)} s`;
  return {
    seed: wholeNumber('seed', values.seed, 0),
    actions: wholeNumber('actions', actions, 1),
    playersPerGame: short ? 3 : 12,
    thorough: !short,
    say: (line) => console.log(line.includes('\n') ? line : `${line} (${clock()})`),
  };
}

let options: SoakOptions;
try {
  options = readOptions();
} catch (error) {
  console.error(`${describeError(error)}\n\n${USAGE}`);
  process.exit(2);
}
// An unhandled rejection in the players' SDK ends this process with code 1, as it should.
const problems = await soak(options).catch((error: unknown) => [describeError(error)]);
if (problems.length === 0) options.say(`The soak passed, with seed ${options.seed}.`);
else console.error(`The soak failed, with seed ${options.seed}.\n${problems.join('\n')}`);
process.exit(problems.length === 0 ? 0 : 1);
