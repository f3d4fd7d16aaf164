import type { KeyPairSigner } from '@solana/kit';
import { sharedStack } from '@trine/demo';
import {
  type Action,
  checkResult,
  finishDraw,
  type PendingDraw,
  solBalance,
  tokenBalance,
} from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import { expect, test } from 'vitest';

const { Quality } = modragon;

const stack = await sharedStack();
const { trine, authority } = stack;
const send = async (action: Promise<Action>) => (await action).send();

/** Settles a wallet's draws without the keeper, and checks each result again. */
async function settleAll(signer: KeyPairSigner) {
  const draws: PendingDraw[] = await modragon.fetchWalletDraws(trine, signer.address);
  await stack.skipTo(
    draws.reduce((latest, { draw }) => (draw.readyAt > latest ? draw.readyAt : latest), 0n),
  );
  const events: string[] = [];
  for (const pending of draws) {
    const { signature } = await finishDraw(trine, { signer, pending });
    for (const { ok, event } of await checkResult(trine, signature))
      events.push(ok ? event : 'false');
  }
  return events;
}

async function buy(signer: KeyPairSigner, sale = 0) {
  const action = await modragon.buyEgg(trine, { signer, sale });
  await action.send();
  return action.mint;
}

test('a wallet breeds with no keeper, and every result checks out', async () => {
  const signer = await stack.newWallet();
  const parents = [await buy(signer), await buy(signer)] as const;
  expect(await settleAll(signer)).toEqual(['Hatched', 'Hatched']);
  expect(
    await modragon.quoteBreeding(trine, signer.address, [parents[0], parents[0]]),
  ).toMatchObject({ ok: false, reason: 'SameDragon' });

  // Two Commons of one element cannot lay an Uncommon, which has two.
  const mains = new Set(
    (await modragon.fetchCreatures(trine, signer.address)).map(
      ({ data }) => modragon.dragonOf(data).form.main,
    ),
  );
  const oddsBps = mains.size === 2 ? [7_000, 3_000, 0, 0] : [10_000, 0, 0, 0];
  expect(await modragon.quoteBreeding(trine, signer.address, parents)).toMatchObject({
    ok: true,
    price: 10_000_000n,
    clutch: { oddsBps },
  });
  await expect(send(modragon.breed(trine, { signer, parents }))).rejects.toMatchObject({
    reason: 'NotStationedByYou',
  });

  for (const dragon of parents) await send(modragon.station(trine, { signer, dragon }));
  const breeding = await modragon.breed(trine, { signer, parents });
  await breeding.send();
  expect(await settleAll(signer)).toEqual(['EggLaid']);
  expect((await modragon.fetchChildren(trine, parents[1])).map(({ mint }) => mint)).toEqual([
    breeding.mint,
  ]);
});

test('a recalled dragon grows in the wallet, and its empty ranch gives the rent back', async () => {
  const signer = await stack.newWallet();
  const dragon = await buy(signer);
  await settleAll(signer);
  await send(modragon.station(trine, { signer, dragon }));
  await stack.skipTime(86_400);
  await send(modragon.recall(trine, { signer, dragon }));
  await expect(send(modragon.closeRanch(trine, { signer }))).rejects.toMatchObject({
    reason: 'RanchNotEmpty',
  });
  await send(modragon.claimStones(trine, { signer }));
  await send(modragon.levelUp(trine, { signer, dragon, toLevel: 2 }));
  expect(modragon.dragonOf((await modragon.fetchCreature(trine, dragon)).data).level).toBe(2);

  const before = await solBalance(trine, signer.address);
  await send(modragon.closeRanch(trine, { signer }));
  expect(await solBalance(trine, signer.address)).toBeGreaterThan(before);
  expect(await modragon.fetchRanch(trine, signer.address)).toBeNull();
});

test('the studio sells an egg, closes the sale and withdraws what it took', async () => {
  const [buyer, owner] = [await stack.newWallet(), await stack.newWallet(0n)];
  const opening = await modragon.openSale(trine, {
    signer: authority,
    quality: Quality.Epic,
    price: 7n,
    supply: 2,
  });
  await opening.send();
  await buy(buyer, opening.sale);
  await send(modragon.closeSale(trine, { signer: authority, sale: opening.sale }));
  await expect(buy(buyer, opening.sale)).rejects.toMatchObject({ reason: 'SaleClosed' });

  const { token, amount } = await modragon.fetchTreasury(trine);
  await send(modragon.withdrawTreasury(trine, { signer: authority, to: owner.address, amount }));
  expect(await tokenBalance(trine, owner.address, token)).toBe(amount);
  await expect(modragon.fetchCreature(trine, token.address)).rejects.toThrow(
    'is not a genuine MODragon creature',
  );
});
