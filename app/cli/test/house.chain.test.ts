import { createKeyPairSignerFromBytes } from '@solana/kit';
import { type Stack, startStack } from '@trine/demo';
import { finishDraw, pendingDraws, tokenBalance, tokenBySymbol } from '@trine/sdk';
import {
  closeLot,
  fetchFields,
  FieldKind,
  findLots,
  lotLeader,
  openLots,
  placeBid,
} from '@trine/sdk/zodiac';
import { afterAll, beforeAll, expect, test } from 'vitest';

import { newKeypair, scratchFile } from '../../server/test/support/process';
import { run } from './run';

const studio = newKeypair();
let stack: Stack;
beforeAll(async () => {
  const authority = await createKeyPairSignerFromBytes(Uint8Array.from(studio.bytes));
  stack = await startStack({ authority, games: ['zodiac'], keeper: false, claimants: 1 });
});
afterAll(() => stack.stop());

async function house(...flags: string[]) {
  const env = {
    TRINE_RPC_URL: stack.rpcUrl,
    TRINE_DEPLOYMENT: scratchFile(stack.deployment),
    TRINE_KEYPAIR: scratchFile(studio.bytes),
  };
  const { code, stdout, stderr } = await run(['zodiac', 'house', '--json', ...flags], { env });
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout.trim().split('\n').at(-1)!) as unknown;
}

test('house cards are bought, hatched and seated once, and no player is outbid', async () => {
  const { trine, authority: signer } = stack;
  const mst = tokenBySymbol(trine, 'MST');
  const player = await stack.newWallet();
  if ((await findLots(trine)).length === 0) await (await openLots(trine, { signer })).send();
  await (await placeBid(trine, { signer: player, number: 1n })).send();
  const before = await tokenBalance(trine, signer.address, mst);

  expect(await house('--dry-run')).toMatchObject({ seated: 0, coming: 0 });
  for (const pass of ['first', 'repeated']) {
    expect(await house('--cards', '2'), pass).toMatchObject({ seated: 0, coming: 2, lacking: 0 });
  }
  const lots = (await findLots(trine)).map(({ data }) => data).filter(lotLeader);
  expect(lots.map(lotLeader)).toEqual([player.address, signer.address, signer.address]);

  await stack.skipTo(lots[2]!.bidding.closesAt);
  for (const { number } of lots) await (await closeLot(trine, { signer, number })).send();
  expect(await house('--cards', '2')).toMatchObject({ seated: 0, coming: 2 });
  for (const pending of await pendingDraws(trine, 'zodiac')) {
    await stack.skipTo(pending.draw.readyAt);
    await finishDraw(trine, { signer, pending });
  }

  expect(await house('--cards', '2', '--every', '1s')).toMatchObject({ seated: 2, coming: 0 });
  expect((await fetchFields(trine))[FieldKind.Willful]!.cards).toBe(2);
  const spent = before - (await tokenBalance(trine, signer.address, mst));
  expect(spent).toBe(2n * (200n + 100n) * 10n ** BigInt(mst.decimals));
});
