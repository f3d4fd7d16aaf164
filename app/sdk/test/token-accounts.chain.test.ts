// SPL Token lets an owner sign an associated token account over to someone else, for good.

import { AuthorityType, getSetAuthorityInstruction } from '@solana-program/token';
import { type Address, generateKeyPairSigner, type KeyPairSigner } from '@solana/kit';
import * as sdk from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as zodiac from '@trine/sdk/zodiac';
import { expect, test } from 'vitest';
import { holders, HOUR, mst, send, settleFor, stack, trine, whole } from './zodiac-support';

async function signOver(owner: KeyPairSigner, mint: Address) {
  const instruction = getSetAuthorityInstruction({
    owned: await sdk.tokenAccount(owner.address, sdk.nftToken(mint)),
    owner,
    authorityType: AuthorityType.AccountOwner,
    newAuthority: (await generateKeyPairSigner()).address,
  });
  await sdk.actionOf(trine, owner, 'Sign it over', instruction).send();
}

const holds = async (owner: KeyPairSigner, mint: Address) =>
  (await sdk.findTokenAccounts(trine, owner.address, mint)).map(({ amount }) => amount);

test('a card is delisted, sold, bought back and taken out of a field all the same', async () => {
  const { ann, ben } = await holders('ann', 'ben');
  const { signer, mint } = ann;
  const price = whole(10);
  await send(zodiac.listCard(trine, { ...ann, price }));
  await signOver(signer, mint);
  await send(zodiac.delistCard(trine, ann));
  expect(await holds(signer, mint)).toEqual([1n]);

  await send(zodiac.listCard(trine, { ...ann, price }));
  await send(zodiac.buyCard(trine, { ...ben, mint }));
  await send(zodiac.listCard(trine, { ...ben, mint, price }));
  await send(zodiac.buyCard(trine, ann));
  expect(await holds(signer, mint)).toEqual([1n]);

  // Ben's challenge holds up Ann's exit, which then only she can finish.
  const field = zodiac.FieldKind.Willful;
  for (const it of [ann, ben]) await send(zodiac.joinField(trine, { ...it, field }));
  await send(zodiac.shieldCard(trine, ann));
  await stack.skipTime(7 * HOUR);
  await send(zodiac.makeChallenge(trine, ben));
  await send(zodiac.leaveField(trine, ann));
  await settleFor(ben.signer);
  expect((await zodiac.findRipeChanges(trine)).map((it) => it.mint)).not.toContain(mint);
  await expect(zodiac.finishLeaving(trine, { ...ben, mint })).rejects.toThrow('Only its owner');
  await send(zodiac.finishLeaving(trine, ann));
  expect(await holds(signer, mint)).toEqual([1n]);
  await stack.skipTime(7 * HOUR);
  await send(zodiac.leaveField(trine, ben));

  await signOver(signer, mst.address);
  await send(zodiac.claimCredit(trine, ann));
  const credit = await sdk.tokenBalance(trine, signer.address, mst);
  expect(credit).toBe(zodiac.quoteListing(await zodiac.fetchState(trine), { price }).proceeds);
  await send(zodiac.drink(trine, ann));
  expect(await sdk.tokenBalance(trine, signer.address, mst)).toBe(credit - whole(5));
});

test('so is a dragon recalled', async () => {
  const signer = await stack.newWallet();
  const purchase = await modragon.buyEgg(trine, { signer, sale: 0 });
  await purchase.send();
  const [pending] = await modragon.fetchWalletDraws(trine, signer.address);
  await stack.skipTo(pending!.draw.readyAt);
  await sdk.finishDraw(trine, { signer, pending: pending! });
  const dragon = purchase.mint;
  await send(modragon.station(trine, { signer, dragon }));
  await signOver(signer, dragon);
  await send(modragon.recall(trine, { signer, dragon }));
  expect(await holds(signer, dragon)).toEqual([1n]);
});
