import {
  chainTime,
  checkResult,
  type Confirmed,
  createTrine,
  drawExpiresAt,
  type ExitReport,
  type ExitStep,
  expireDraw,
  GAMES,
  messageOf,
  recoverDeployment,
  runExit,
  setPaused,
  type Trine,
  type TrineEvent,
} from '@trine/sdk';
import { setMarketPaused } from '@trine/sdk/market';
import * as stargrid from '@trine/sdk/stargrid';
import type { Stage } from '../../stage';
import { checkBooks, readBooks } from './books';
import { type Leaver, playHalfway } from './halfway';

/** One for each kind of draw. */
const EXPIRIES: readonly TrineEvent['name'][] = [
  'AttackExpired',
  'BreedingExpired',
  'EggExpired',
  'FightExpired',
  'HatchExpired',
  'RoleExpired',
];
const MOST_WAITS = 6;

/** The story lasts half a year, and mining pays only what its vault holds. */
export const EXIT_SETTINGS = {
  mints: { MST: { supply: 30_000_000 } },
  zodiac: { mining_fund: 20_000_000 },
};

interface Alone extends Leaver {
  /** Made from the wallet's address and the RPC endpoint, and nothing else. */
  readonly trine: Trine;
  readonly done: ExitReport['done'][number][];
}

export async function exitDemo(stage: Stage): Promise<void> {
  const { trine, stack } = stage;
  const cast = Object.values(await playHalfway(stage));

  stage.scene('The studio pauses the games and the market, and vanishes');
  for (const game of GAMES) {
    await stage.act(
      'The studio',
      setPaused(trine, { game, signer: stack.authority, paused: true }),
    );
  }
  await stage.act('The studio', setMarketPaused(trine, { signer: stack.authority, paused: true }));
  await stack.abandon();
  stage.say('The keeper, the server and the beacon are gone. Each player has a key and an RPC.');
  const before = await readBooks(trine, cast);
  const players: Alone[] = [];
  for (const player of cast) {
    const rpc = stack.rpcUrl;
    const deployment = await recoverDeployment({ rpc, wallet: player.signer.address });
    stage.check(`${player.name} finds the games`, deployment.programs, stack.deployment.programs);
    const alone = createTrine({ rpc, deployment, confirmation: trine.confirmation });
    players.push({ ...player, trine: alone, done: [] });
  }

  stage.scene('They take out what costs them nothing');
  const declined = await leave(stage, players);
  stage.check(
    'nothing was given up unasked',
    players.flatMap(({ done }) => done.filter(({ step }) => step.forfeit)),
    [],
  );
  stage.check(
    'all that is left is theirs to choose',
    declined.map(({ label, forfeit }) => (forfeit ? 'a forfeit' : label)),
    // Alice's breeding, Bob's two eggs, and the egg that Carol won.
    Array<string>(4).fill('a forfeit'),
  );

  stage.scene('They accept the worst results of their own draws');
  stage.check('no step is left', await leave(stage, players, true), []);
  const sent = players.flatMap(({ done }) => done.map(({ confirmed }) => confirmed));
  await checkExpiries(stage, [...sent, ...(await giveUpRoles(stage, players))]);
  await checkBooks(stage, before, players);
}

/** Runs each player's exit, and waits out every timer. Gives the steps that are left. */
async function leave(stage: Stage, players: Alone[], agreeing = false): Promise<ExitStep[]> {
  for (let waits = 0; waits < MOST_WAITS; waits++) {
    const left: ExitStep[] = [];
    let sent = 0;
    for (const { name, signer, trine, done } of players) {
      const report = await runExit(trine, {
        signer,
        consent({ forfeit }) {
          if (agreeing) stage.say(`${name} agrees: ${forfeit}`);
          return agreeing;
        },
        onSent: ({ label }) => stage.say(`${name}: ${label}`),
      });
      for (const { step, error } of report.failed) {
        throw new Error(`${name} could not "${step.label}": ${error.message}`, { cause: error });
      }
      done.push(...report.done);
      left.push(...report.left);
      stage.transactions += report.done.length;
      sent += report.done.filter(({ step }) => !step.recurs).length;
    }
    const timers = left.flatMap(({ wait }) => wait?.until ?? []);
    if (timers.length > 0) {
      await stage.skip(BigInt(Math.max(...timers.map(Number))) - (await chainTime(stage.trine)));
    } else if (sent === 0 || left.every(({ wait }) => !wait)) return left;
  }
  throw new Error(`The players are still waiting after ${MOST_WAITS} rounds.`);
}

/** A Counter's role draw holds no asset, so it is no step of the exit. It expires like any other. */
async function giveUpRoles(stage: Stage, players: readonly Alone[]): Promise<Confirmed[]> {
  const sent: Confirmed[] = [];
  for (const { name, signer, trine } of players) {
    for (const pending of await stargrid.fetchWalletDraws(trine, signer.address)) {
      await stage.stack.skipTo(drawExpiresAt(pending));
      const expiry = await expireDraw(trine, { signer, pending });
      stage.say(`${name} agrees: ${expiry.forfeit}`);
      sent.push(await stage.act(name, expiry));
    }
  }
  return sent;
}

async function checkExpiries(stage: Stage, sent: readonly Confirmed[]): Promise<void> {
  const expiries = sent.flatMap(({ signature, events }) =>
    events.filter(({ name }) => EXPIRIES.includes(name)).map(({ name }) => ({ name, signature })),
  );
  const kinds = [...new Set(expiries.map(({ name }) => name))];
  stage.check('every kind of draw expired', kinds.sort(), [...EXPIRIES]);
  const answers = await Promise.all(
    expiries.map(({ signature }) => checkResult(stage.trine, signature).catch(messageOf)),
  );
  stage.check(
    '"Check this result" says of each that it used no randomness',
    answers.filter((answer) => typeof answer !== 'string' || !answer.includes('expired a draw')),
    [],
  );
}
