import { describeError } from '@trine/node';
import { configAddress, createTrine, fetchRawAccounts, GAME_TITLES, GAMES } from '@trine/sdk';
import { driverMintAddress } from '@trine/sdk/stargrid';
import { type Stack, startStack } from '../stack';
import { until } from '../until';
import * as checks from './checks';
import { playModragon } from './games/modragon';
import { playStargrid } from './games/stargrid';
import { playZodiac } from './games/zodiac';
import { Journal } from './journal';
import { FREE_PLAN_PER_SEC, type Network, startNetwork } from './network';
import { Player, type Turns } from './player';
import { Random } from './random';
import { type ServerProcess, startServerProcess } from './server';
import { startVisitor } from './visitor';

export interface SoakOptions {
  readonly seed: number;
  /** Play ends with the round in which this many transactions of the players' have landed. */
  readonly actions: number;
  readonly playersPerGame: number;
  /** Adds what takes long: the migration through the faults, and transactions that expire. */
  readonly thorough: boolean;
  readonly say: (line: string) => void;
}

interface World {
  readonly stack: Stack;
  readonly network: Network;
  readonly server: ServerProcess;
}

const DAY = 86_400;
/** A Counter needs five full periods for its role's draw. */
const FIRST_NIGHT_DAYS = 6;
const LOSE_ONE_IN = 400;
const LARGE_READ = 121;
/** With no budget, the server would take every 429 as a reason to slow its visitors down. */
const PAID_PLAN_PER_SEC = 200;

/** Plays all three games through faulty endpoints, and gives what went wrong. */
export async function soak(options: SoakOptions): Promise<string[]> {
  const { seed, thorough, playersPerGame } = options;
  let network: Network | undefined;
  let stack: Stack | undefined;
  let server: ServerProcess | undefined;
  try {
    stack = await startStack({
      keeper: false,
      claimants: playersPerGame,
      async migrateThrough(rpcUrl) {
        if (!thorough) return rpcUrl;
        network = await startNetwork(rpcUrl, seed);
        return network.balancer;
      },
    });
    network?.close();
    network = await startNetwork(stack.rpcUrl, seed, thorough ? LOSE_ONE_IN : undefined);
    const { doomed, freePlan, balancer } = network;
    const urls = [
      doomed,
      `${freePlan}#budget=${FREE_PLAN_PER_SEC}`,
      `${balancer}#budget=${PAID_PLAN_PER_SEC}`,
    ];
    server = await startServerProcess(stack, urls);
    return await play({ stack, network, server }, options);
  } finally {
    await server?.stop();
    network?.close();
    await stack?.stop();
  }
}

async function play(world: World, options: SoakOptions): Promise<string[]> {
  const { stack, network, server } = world;
  const { say } = options;
  const journal = new Journal();
  const { players, pilots } = await seatPlayers(world, options, journal);
  const drivers = await Promise.all(
    pilots.map(({ wallet }) => driverMintAddress(stack.trine, wallet)),
  );
  const visitor = startVisitor(server.url, drivers);
  const problems: string[] = [];
  const note = (error: unknown): unknown => problems.push(describeError(error));

  for (let round = 0; journal.done.total < options.actions && server.running(); round++) {
    const before = journal.done.total;
    if (round > 0) await stack.skipTime((round === 1 ? FIRST_NIGHT_DAYS : 1) * DAY);
    const turns = players.map((takeTurn) => takeTurn(round).catch(note));
    // The first endpoint stops while most of the first turns are under way.
    const begun = (): boolean =>
      journal.done.total >= options.playersPerGame || problems.length > 0;
    const halting = round === 0 && until('the first actions', begun).then(() => network.halt());
    await Promise.all([...turns, halting]);
    say(`Round ${round + 1}: ${journal.done.total} actions, ${problems.length} problems`);
    if (journal.done.total > before) continue;
    problems.push('Nobody could act for a whole round.');
    break;
  }

  if (server.running()) {
    problems.push(...(await checks.drawsSettle(stack, server)));
    problems.push(
      ...(await checks.healthNamesTheCause(server).catch((error) => [describeError(error)])),
    );
    problems.push(...checks.faultsStruck(network.faults, options.thorough));
  }
  problems.push(...(await visitor.leave()));
  problems.push(...(await checks.serverSurvived(server)));
  problems.push(...(await journal.audit(stack.trine.rpc)));
  problems.push(...(await checks.booksBalance(stack.trine)));

  const settled = GAMES.map(
    (game) => `${GAME_TITLES[game]} ${checks.settledByKeeper(server, game)}`,
  );
  say(`\nActions\n${String(journal.done)}\nRefused\n${String(journal.refused)}`);
  say(`Errors after which a player tried again\n${String(journal.retried)}`);
  say(`Faults\n${String(network.faults)}\nThe visitor's answers\n${String(visitor.answers)}`);
  say(`Draws that the keeper settled: ${settled.join(', ')}`);
  if (problems.length > 0) say(`\nThe end of the server's log\n${server.log().slice(-4_000)}`);
  return problems;
}

/** Every other player uses the server, as the page does. The rest have endpoints of their own. */
async function seatPlayers(
  { stack, network, server }: World,
  { seed, playersPerGame }: SoakOptions,
  journal: Journal,
): Promise<{ players: Turns[]; pilots: Player[] }> {
  const { deployment, trine: truth } = stack;
  const places = Array.from({ length: playersPerGame }, (_, place) => place);
  const seat = (game: string, place: number, key: Stack['authority']): Player => {
    const rpc = place % 2 === 0 ? [network.doomed, network.balancer] : `${server.url}/rpc`;
    const trine = createTrine({ rpc, deployment, confirmation: { pollMs: 250 } });
    return new Player({
      key,
      trine,
      truth,
      journal,
      random: new Random(`${seed} ${game} ${place}`),
    });
  };
  const newcomers = (game: string): Promise<Player[]> =>
    Promise.all(places.map(async (place) => seat(game, place, await stack.newWallet())));
  const [claimants, pilots, breeders] = await Promise.all([
    Promise.all(places.map(() => stack.newClaimant())),
    newcomers('stargrid'),
    newcomers('modragon'),
  ]);
  const wallets = pilots.map(({ wallet }) => wallet);
  const players = [
    ...claimants.map(({ signer, claim }, place) =>
      playZodiac(seat('zodiac', place, signer), claim),
    ),
    ...pilots.map((pilot) => playStargrid(pilot, wallets)),
    ...breeders.map((breeder) => playModragon(breeder)),
    ...breeders.slice(0, 2).map((breeder) => () => readMany(breeder)),
  ];
  return { players, pilots };
}

/** As for a wallet with more NFTs than a provider gives in one batch. */
async function readMany(player: Player): Promise<void> {
  const { trine } = player;
  const configs = await Promise.all(GAMES.map((game) => configAddress(trine, game)));
  const wanted = Array.from({ length: LARGE_READ }, () => configs)
    .flat()
    .slice(0, LARGE_READ);
  const found = await player.read(() => fetchRawAccounts(trine, wanted));
  const programs = GAMES.map((game) => trine.deployment.programs[game]);
  if (wanted.some((_, at) => found[at]?.programAddress !== programs[at % programs.length])) {
    throw new Error(
      `A read of ${LARGE_READ} accounts came back with some missing or out of order.`,
    );
  }
}
