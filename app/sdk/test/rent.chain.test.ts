import { getTransferSolInstruction } from '@solana-program/system';
import { address, type KeyPairSigner } from '@solana/kit';
import * as sdk from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { expect, onTestFinished, test } from 'vitest';
import { holders, incubated, placeOf, send, stack, trine, whole } from './zodiac-support';

const RENT_SYSVAR = address('SysvarRent111111111111111111111111111111111');
const usualRent = Buffer.from((await sdk.fetchRawAccounts(trine, [RENT_SYSVAR]))[0]!.data);

/** Never under the usual rate, so that the accounts of other tests stay sound. */
async function multiplyRent(factor: bigint) {
  const data = Buffer.from(usualRent);
  data.writeBigUInt64LE(usualRent.readBigUInt64LE() * factor);
  await stack.chain.call('surfnet_setAccount', RENT_SYSVAR, { data: data.toString('hex') });
}

async function empty(source: KeyPairSigner) {
  const amount = (await sdk.solBalance(trine, source.address)) - 5_000n;
  const all = getTransferSolInstruction({ source, destination: stack.authority.address, amount });
  const baseFeeOnly = { ...trine, priorityFee: { maxMicroLamports: 0n } };
  await sdk.actionOf(baseFeeOnly, source, 'Empty the wallet', all).send();
}

test('a settle costs its sender only the fee after a fall in rent, and is limited after a rise', async () => {
  onTestFinished(() => multiplyRent(1n));
  const signer = await stack.newWallet(0n);
  const cheap = await incubated();
  await multiplyRent(3n);
  const dear = await incubated();
  await stack.skipTo(dear.pending.draw.readyAt);
  const limit = { maxLamports: 100_000n };

  const settling = { signer, pending: cheap.pending };
  await expect(sdk.finishDraw(trine, settling, limit)).rejects.toBeInstanceOf(sdk.CostLimitError);
  await sdk.finishDraw(trine, { ...settling, signer: cheap.signer });
  await multiplyRent(1n);
  await sdk.finishDraw(trine, { signer, pending: dear.pending }, limit);
  for (const { signer: owner } of [cheap, dear]) {
    expect(await zodiac.walletCards(trine, owner.address)).toHaveLength(1);
  }
});

test("a rise in rent does not hold up a sale that refunds the seller's emptied wallet", async () => {
  onTestFinished(() => multiplyRent(1n));
  const { ann } = await holders('ann');
  const signer = await stack.newWallet();
  await send(zodiac.listCard(trine, { ...ann, price: whole(10) }));
  await empty(ann.signer);
  await multiplyRent(10n);
  await send(zodiac.buyCard(trine, { signer, mint: ann.mint }));
  expect(await placeOf(ann)).toBe('Wallet');
  const least = await trine.rpc.getMinimumBalanceForRentExemption(0n).send();
  expect(await sdk.solBalance(trine, ann.signer.address)).toBeGreaterThanOrEqual(least);
});
