// `cargo xtask demo exit` takes three players out of all three games. These are the choices on the way.

import { ASSOCIATED_TOKEN_PROGRAM_ADDRESS } from '@solana-program/token';
import { generateKeyPairSigner, unwrapOption } from '@solana/kit';
import * as sdk from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { meddledClient } from './meddle';
import { authority, incubated, mst, refusal, send, stack, trine } from './zodiac-support';

const games = ['zodiac'] as const;
const noBeacon = { ...trine, relays: [] };

describe('an egg whose beacon is gone', async () => {
  // Incubated first, so that one month serves both tests.
  const second = await incubated();

  test('waits 30 days, and then hatches as its worst card only with consent', async () => {
    const { signer, egg, pending } = await incubated();
    const { inputs } = unwrapOption((await zodiac.fetchEgg(trine, egg)).data.incubation)!;
    const steps = () => sdk.listExitSteps(noBeacon, signer.address, { games });
    expect(await steps()).toMatchObject([
      { label: 'Hatch the egg', wait: { until: pending.draw.readyAt } },
    ]);

    await stack.skipTo(pending.draw.readyAt);
    const until = sdk.drawExpiresAt(pending);
    expect(until).toBe(pending.draw.dueAt + 30n * 86_400n);
    const forfeit = expect.stringContaining('lowest sign') as string;
    expect(await steps()).toMatchObject([{ forfeit, wait: { until } }]);
    expect(await refusal(sdk.expireDraw(trine, { signer, pending }))).toBe('DrawNotExpired');

    await stack.skipTo(until);
    expect(await refusal(sdk.expireDraw(trine, { signer: authority, pending }))).toBe(
      'NotDrawOwner',
    );
    const untouched = { done: [], failed: [], left: [{ forfeit, wait: undefined }] };
    expect(await sdk.runExit(noBeacon, { signer, games })).toMatchObject(untouched);
    expect(await sdk.runExit(noBeacon, { signer, games, consent: () => false })).toMatchObject(
      untouched,
    );

    const { done, failed, left } = await sdk.runExit(noBeacon, {
      signer,
      games,
      consent: () => true,
    });
    expect([failed, left]).toEqual([[], []]);
    const [card] = await zodiac.walletCards(trine, signer.address);
    expect(card!.data.state.stats).toEqual(zodiac.rules.worstHatch(inputs));
    await expect(sdk.checkResult(trine, done[0]!.confirmed.signature)).rejects.toThrow(
      'This transaction expired a draw.',
    );
  });

  test('gets its real result if the beacon answers after all, and nothing is asked', async () => {
    const { signer, pending } = second;
    await stack.skipTo(sdk.drawExpiresAt(pending));
    const consent = vi.fn(() => true);
    const { done } = await sdk.runExit(trine, { signer, games, consent });
    expect(await sdk.checkResult(trine, done[0]!.confirmed.signature)).toMatchObject([
      { ok: true },
    ]);
    expect(consent).not.toHaveBeenCalled();
  });
});

describe('runExit', () => {
  async function withTwoSteps() {
    const { signer, pending } = await incubated();
    await stack.skipTo(pending.draw.readyAt);
    const round = sdk.roundAt(stack.beacon.beacon, pending.draw.readyAt) - 1n;
    const signed = await sdk.fetchRound({
      relays: trine.relays,
      beacon: stack.beacon.beacon,
      round,
    });
    await send(sdk.postRound(trine, { game: 'zodiac', signer, ...signed }));
    return { signer, pending };
  }

  test('stops at the first step that the wallet rejects', async () => {
    const { signer } = await withTwoSteps();
    const signTransactions = vi.fn(() => Promise.reject(new Error('No.')));
    const refusing = { address: signer.address, signTransactions };
    expect(await sdk.runExit(trine, { signer: refusing, games })).toMatchObject({
      failed: [{ error: { kind: 'rejected' } }],
      left: [{ label: expect.stringContaining('rent of round') as string }],
    });
    expect(signTransactions).toHaveBeenCalledOnce();
    await sdk.runExit(trine, { signer, games });
    expect(await sdk.findPostedRounds(trine, 'zodiac', signer.address)).toEqual([]);
  });

  test('does not report a step that someone else did first', async () => {
    const { signer, pending } = await incubated();
    await stack.skipTo(pending.draw.readyAt);
    let rival: Promise<unknown> | undefined;
    const slow = meddledClient(stack, async (method, forward) => {
      if (method === 'simulateTransaction') {
        await (rival ??= sdk.finishDraw(trine, { signer: authority, pending }));
      }
      return forward();
    });
    expect(await sdk.runExit(slow, { signer, games })).toMatchObject({ failed: [], left: [] });
    expect(await zodiac.walletCards(trine, signer.address)).toHaveLength(1);
  });
});

describe('recoverDeployment', () => {
  const rpc = stack.rpcUrl;

  test('finds the programs and their mints, and names no relay off a public cluster', async () => {
    const { programs, mints, relays } = await sdk.recoverDeployment({ rpc });
    expect([programs, relays]).toEqual([stack.deployment.programs, []]);
    expect(Object.keys(mints)).toEqual(expect.arrayContaining(['MST', 'WATER-LP', 'GEM']));
    for (const [symbol, token] of Object.entries(mints)) {
      expect(token).toEqual({ ...stack.deployment.mints[symbol], test: false });
    }
  });

  test('refuses an address that is not the game', async () => {
    const programs = { zodiac: stack.deployment.programs.modragon };
    await expect(sdk.recoverDeployment({ rpc, programs })).rejects.toThrow(
      `Zodiac is not set up at ${programs.zodiac}.`,
    );
  });

  test('takes a program from what the wallet signed, and never from what others sent it', async () => {
    // A game runs only at its declared id, so another program stands in for a studio's own copy.
    const owner = ASSOCIATED_TOKEN_PROGRAM_ADDRESS;
    const copy = { ...trine, deployment: { ...trine.deployment, programs: { zodiac: owner } } };
    const field = await zodiac.fieldAddress(trine, zodiac.FieldKind.Primary);
    const pairs = [
      [await sdk.configAddress(trine, 'zodiac'), await sdk.configAddress(copy, 'zodiac')],
      [field, await zodiac.fieldAddress(copy, zodiac.FieldKind.Primary)],
    ] as const;
    for (const [real, at] of pairs) {
      const data = Buffer.from((await sdk.fetchRawAccounts(trine, [real]))[0]!.data).toString(
        'hex',
      );
      await stack.chain.call('surfnet_setAccount', at, { owner, lamports: 1e9, data });
      onTestFinished(() => stack.chain.call('surfnet_setAccount', at, { lamports: 0 }).then());
    }
    const signer = await stack.newWallet();
    const found = async () =>
      (await sdk.recoverDeployment({ rpc, wallet: signer.address })).programs.zodiac;
    expect(await found()).toBe(stack.deployment.programs.zodiac);

    const { address: to } = await generateKeyPairSigner();
    await send(sdk.transferTokens(trine, { signer, token: mst, to, amount: 1n }));
    expect(await found()).toBe(owner);
  });
});
