import {
  appendTransactionMessageInstructions,
  createTransactionMessage,
  getBase64EncodedWireTransaction,
  getSignatureFromTransaction,
  pipe,
  setTransactionMessageConfig,
  setTransactionMessageFeePayerSigner,
  setTransactionMessageLifetimeUsingBlockhash,
  type Signature,
  signTransactionMessageWithSigners,
} from '@solana/kit';
import * as sdk from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { beforeAll, describe, expect, test } from 'vitest';
import { meddledClient } from './meddle';
import { holders, incubated, send, settleFor, stack, trine } from './zodiac-support';

const field = zodiac.FieldKind.Willful;

async function sendAsVersion1({ payer, instructions }: sdk.Action) {
  const { value: lifetime } = await trine.rpc.getLatestBlockhash().send();
  const limits = { computeUnitLimit: 1_000_000, loadedAccountsDataSizeLimit: 2 ** 26 };
  const signed = await signTransactionMessageWithSigners(
    pipe(
      createTransactionMessage({ version: 1 }),
      (it) => setTransactionMessageFeePayerSigner(payer, it),
      (it) => setTransactionMessageLifetimeUsingBlockhash(lifetime, it),
      (it) => setTransactionMessageConfig(limits, it),
      (it) => appendTransactionMessageInstructions(instructions, it),
    ),
  );
  const wire = getBase64EncodedWireTransaction(signed);
  await trine.rpc.sendTransaction(wire, { encoding: 'base64' }).send();
  return sdk.confirm(trine, getSignatureFromTransaction(signed));
}

interface Answer {
  result: { meta: { logMessages: string[] | null } };
}
const withLogs = (change: (logs: string[]) => string[] | null) => (answer: Answer) => {
  answer.result.meta.logMessages = change(answer.result.meta.logMessages!);
  return answer;
};
const failing = (code: number) => () => ({ error: { code, message: 'No.' } });
const cutShort = (line: string) => (line.startsWith('Program data: ') ? line.slice(0, 34) : line);

const FAULTS: [string, (answer: Answer) => unknown, string][] = [
  ['a later format', failing(-32015), 'is in a format'],
  ['no history', failing(-32011), 'keeps no history'],
  ['a pruned one', () => ({ result: null }), 'has no transaction'],
  ['no logs', withLogs(() => null), 'kept no logs'],
  ['cut logs', withLogs((logs) => [logs[0]!, 'Log truncated']), 'were cut short'],
  ['a strange event', withLogs((logs) => logs.map(cutShort)), 'cannot decode'],
];

const spoiling = (signature: Signature, spoil: (answer: Answer) => unknown) =>
  meddledClient(stack, async (method, forward, [asked]) =>
    method === 'getTransaction' && asked === signature
      ? spoil((await forward()) as Answer)
      : forward(),
  );

test('a hatch in a version 1 transaction gives its events, and can be checked', async () => {
  const { signer, pending } = await incubated();
  await stack.skipTo(pending.draw.readyAt);
  const { signature, events } = await sendAsVersion1(
    await sdk.settleDraw(trine, { signer, pending }),
  );
  expect(sdk.eventsNamed(events, 'zodiac', 'CardHatched')).toHaveLength(1);
  expect(await sdk.fetchEvents(trine, signature)).toEqual(events);
  expect(await sdk.checkResult(trine, signature)).toMatchObject([{ ok: true }]);
});

describe('a transaction that cannot be read', () => {
  let older: Signature;
  let newer: Signature;

  beforeAll(async () => {
    const cast = Object.values(await holders('a', 'b'));
    const signatures: Signature[] = [];
    for (const holder of cast) {
      await send(zodiac.joinField(trine, { ...holder, field }));
      await send(zodiac.shieldCard(trine, holder));
    }
    for (const holder of cast) {
      await send(zodiac.makeChallenge(trine, holder));
      signatures.push((await settleFor(holder.signer)).at(-1)!.signature);
    }
    [older, newer] = signatures as [Signature, Signature];
    await stack.skipTime(86_400);
    for (const holder of cast) await send(zodiac.leaveField(trine, holder));
  });

  test.each(FAULTS)('is left out of a history, and says why: %s', async (_, spoil, why) => {
    const client = spoiling(newer, spoil);
    const unreadable: unknown[] = [];
    const fights = await zodiac.fetchFights(client, {
      address: await zodiac.fieldAddress(trine, field),
      limit: 1,
      onUnreadable: (signature, { message }) => unreadable.push([signature, message]),
    });
    expect(fights.map(({ signature }) => signature)).toEqual([older]);
    expect(unreadable).toEqual([[newer, expect.stringContaining(why)]]);
    await expect(sdk.checkResult(client, newer)).rejects.toThrow(why);
  });
});
