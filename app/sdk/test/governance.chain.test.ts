import { sharedStack } from '@trine/demo';
import * as sdk from '@trine/sdk';
import { describe, expect, test } from 'vitest';

const stack = await sharedStack();
const { trine, authority: signer } = stack;
const send = async (action: Promise<sdk.Action>) => (await action).send();

describe.each(sdk.deployedGames(stack.deployment))('%s', (game) => {
  const config = async () => (await sdk.fetchConfig(trine, game)).data;

  test('only the authority can pause', async () => {
    const stranger = await stack.newWallet(0n);
    await expect(
      send(sdk.setPaused(trine, { game, signer: stranger, paused: true })),
    ).rejects.toMatchObject({
      game,
      reason: 'NotAuthority',
    });
    await send(sdk.setPaused(trine, { game, signer, paused: true }));
    const { paused } = (await config()).governance;
    await send(sdk.setPaused(trine, { game, signer, paused: false }));
    expect([paused, (await config()).governance.paused]).toEqual([true, false]);
  });

  test('a change waits for its delay, keeps what it does not name, and can be cancelled', async () => {
    const before = await config();
    const announce = (leadSecs: number) =>
      send(sdk.announceSettings(trine, { game, signer, shared: { leadSecs } }));
    await announce(45);
    await expect(send(sdk.applySettings(trine, { game, signer }))).rejects.toMatchObject({
      reason: 'SettingsNotDue',
    });
    await send(sdk.cancelSettings(trine, { game, signer }));
    await expect(sdk.applySettings(trine, { game, signer })).rejects.toMatchObject({
      kind: 'not-found',
    });

    for (const leadSecs of [45, before.shared.leadSecs]) {
      await announce(leadSecs);
      await stack.skipTo((await sdk.fetchProposal(trine, game))!.data.appliesAt);
      await send(sdk.applySettings(trine, { game, signer }));
      expect(await config()).toEqual({ ...before, shared: { ...before.shared, leadSecs } });
    }
  });

  test('authority moves in two steps', async () => {
    const heir = await stack.newWallet(0n);
    for (const [from, to] of [
      [signer, heir],
      [heir, signer],
    ] as const) {
      await send(sdk.nominateAuthority(trine, { game, signer: from, nominee: to.address }));
      expect((await config()).governance.authority).toBe(from.address);
      await send(sdk.acceptAuthority(trine, { game, signer: to }));
      expect((await config()).governance).toMatchObject({
        authority: to.address,
        nominee: sdk.NOBODY,
      });
    }
  });
});
