import { randomBytes } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createKeyPairSignerFromPrivateKeyBytes, getAddressEncoder } from '@solana/kit';
import { inCheckout } from '@trine/node';
import { deployedGames, GAME_TITLES, messageOf } from '@trine/sdk';
import { build } from 'vite';
import { LOCAL_GAMES } from './games';
import { type Bot, playOn } from './games/bot';
import { isPortFree } from './ports';
import { type Stack, startStack } from './stack';

const USAGE = `Runs the games on a local chain until Ctrl-C. Nothing is kept afterwards.

Usage: cargo xtask play [OPTIONS]

Options:
      --port PORT      The web app's port [default: 8080, or any free port if that is taken]
      --rpc-port PORT  The chain's JSON-RPC port [default: any free port]
      --no-bots        Start with an empty world
  -h, --help           Print help`;

const USUAL_PORT = 8080;
/** Where `trine --local` looks. */
const FOLDER = inCheckout('target/play');
/** Mainnet's pace, which gives a person a minute to approve a transaction. */
const SLOT_MS = 400;

function portOf(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new Error(`${flag} needs a port from 0 to 65535, not "${text}".`);
}

async function play(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string' },
      'rpc-port': { type: 'string' },
      'no-bots': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  const port = portOf('--port', values.port);
  const rpcPort = portOf('--rpc-port', values['rpc-port']);

  console.log('Building the web app…');
  await build({ root: inCheckout('app/web'), logLevel: 'warn' });
  console.log('Starting the chain and setting up the games…');
  const seed = randomBytes(32);
  const authority = await createKeyPairSignerFromPrivateKeyBytes(seed);
  const stack = await startStack({
    authority,
    port: port ?? ((await isPortFree(USUAL_PORT)) ? USUAL_PORT : 0),
    rpcPort,
    slotMs: SLOT_MS,
    index: true,
    sponsor: true,
  });

  // The handlers stay, because a terminal and npm each pass on the same Ctrl-C.
  const interrupted = new Promise((done) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, done);
  });
  const open = async (): Promise<never> => {
    const bots = values['no-bots'] ? [] : await populate(stack);
    await publish(stack, [...seed, ...getAddressEncoder().encode(authority.address)]);
    await Promise.race([stack.chain.ended, playOn(stack.trine, bots)]);
    throw new Error('The local chain stopped by itself.');
  };
  try {
    await Promise.race([interrupted, open()]);
  } finally {
    await unpublish(stack);
    await stack.stop();
  }
  console.log('\nStopped.');
}

async function populate(stack: Stack): Promise<Bot[]> {
  const bots: Bot[] = [];
  // Zodiac goes last, or the time that the others skip would end its bots' bids.
  for (const game of deployedGames(stack.deployment).toReversed()) {
    const local = LOCAL_GAMES[game];
    if (!local.populate) continue;
    console.log(`Adding bot players to ${GAME_TITLES[game]}…`);
    bots.push(...(await local.populate(stack)));
  }
  return bots;
}

async function publish({ deployment, rpcUrl, url }: Stack, keypair: number[]): Promise<void> {
  await mkdir(FOLDER, { recursive: true });
  await writeFile(join(FOLDER, 'deployment.json'), `${JSON.stringify(deployment, null, 2)}\n`);
  await writeFile(join(FOLDER, 'authority-keypair.json'), JSON.stringify(keypair), { mode: 0o600 });
  await writeFile(join(FOLDER, 'rpc-url'), rpcUrl);
  const rows = [...Object.entries(deployment.programs), ['RPC', rpcUrl] as const];
  console.log(`\n${rows.map(([name, value]) => `  ${name.padEnd(10)}${value}`).join('\n')}`);
  // A passkey needs a site with a name.
  const site = url.replace('127.0.0.1', 'localhost');
  console.log(`\nOpen ${site} to play. Ctrl-C stops it.`);
}

/** A later `play` may have taken the folder over. */
async function unpublish({ rpcUrl }: Stack): Promise<void> {
  const published = await readFile(join(FOLDER, 'rpc-url'), 'utf8').catch(() => undefined);
  if (published === rpcUrl) await rm(FOLDER, { recursive: true, force: true });
}

await play().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
// Bots that were cut short by Ctrl-C would otherwise go on asking a chain that has gone.
process.exit();
