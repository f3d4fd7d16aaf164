// A bot that tends a pass: it settles its draws, and does the chores that are due in every game.
//
//   npx tsx tend-pass.ts --rpc URL --deployment FILE --pass ADDRESS --key FILE [--once]
//
// It holds only a session's key, so whoever steals its machine gets no more than the session's caps.
// That key pays the fees: open the session with `feeLamports`, or send the key some SOL.

import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { address, createKeyPairSignerFromBytes, type KeyPairSigner } from '@solana/kit';
import {
  createTrine,
  deployedGames,
  drawStatus,
  finishDraw,
  formatCost,
  listDue,
  messageOf,
  parseDeployment,
  planBatch,
  type Trine,
} from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import { fetchPass, type PassSigner, passSigner } from '@trine/sdk/pass';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';

const ROUND_MS = 60_000;
const GAMES = { zodiac, stargrid, modragon };

async function settleDraws(trine: Trine, signer: PassSigner): Promise<void> {
  for (const game of deployedGames(trine.deployment)) {
    for (const pending of await GAMES[game].fetchWalletDraws(trine, signer.address)) {
      if ((await drawStatus(trine, pending)).step === 'waiting') continue;
      await finishDraw(trine, { signer, pending }).then(
        () => console.log(`Done: ${pending.label}`),
        (error: unknown) => console.log(`Left: ${pending.label}. ${messageOf(error)}`),
      );
    }
  }
}

async function doChores(trine: Trine, signer: PassSigner): Promise<void> {
  const tasks = (await listDue(trine, signer.address)).filter((due) => due.kind !== 'reminder');
  if (tasks.length === 0) return;
  const batch = await planBatch(trine, { signer, tasks });
  for (const { label, error } of batch.refused) console.log(`Left: ${label}. ${error.message}`);
  for (const outcome of await batch.send()) {
    const labels = outcome.labels.join('; ');
    console.log(
      'error' in outcome ? `Left: ${labels}. ${messageOf(outcome.error)}` : `Done: ${labels}`,
    );
  }
  console.log(`This round ${formatCost(batch.cost)}.`);
}

/** Gives false once the session has ended. */
async function tend(trine: Trine, signer: PassSigner): Promise<boolean> {
  const sessions = (await fetchPass(trine, signer.address))?.sessions ?? [];
  const own = sessions.find(({ key }) => key === signer.keys.session?.address);
  if (own?.state !== 'open') return false;
  await settleDraws(trine, signer);
  await doChores(trine, signer);
  return true;
}

async function readKey(file: string): Promise<KeyPairSigner> {
  const text = (await readFile(file, 'utf8')).trim();
  try {
    return await createKeyPairSignerFromBytes(Uint8Array.from(JSON.parse(text) as number[]));
  } catch {
    // The parser's own message would quote the secret.
    throw new Error(`${file} is not a keypair file: a JSON list of 64 numbers.`);
  }
}

async function main(): Promise<void> {
  const text = { type: 'string' } as const;
  const { rpc, deployment, pass, key, once } = parseArgs({
    options: { rpc: text, deployment: text, pass: text, key: text, once: { type: 'boolean' } },
  }).values;
  if (!rpc || !deployment || !pass || !key) {
    throw new Error('Give --rpc URL, --deployment FILE, --pass ADDRESS and --key FILE.');
  }
  const trine = createTrine({
    rpc,
    deployment: parseDeployment(await readFile(deployment, 'utf8')),
  });
  const session = await readKey(key);
  const signer = await passSigner(trine, { pass: address(pass), session });

  for (;;) {
    // A round that fails, as when the RPC server is down, is tried again.
    const open = await tend(trine, signer).catch((error: unknown) => {
      if (once) throw error;
      console.error(messageOf(error));
      return true;
    });
    if (!open) throw new Error(`${session.address} has no open session. An owner must open one.`);
    if (once) return;
    await sleep(ROUND_MS);
  }
}

await main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
