import { randomBytes } from 'node:crypto';

import { type Address, getAddressDecoder } from '@solana/kit';
import type { Stack } from '@trine/demo';
import { fetchRawAccounts, type PendingDraw } from '@trine/sdk';
import { claimAirdrop, eggAddress, fetchEgg, incubate, pendingHatch } from '@trine/sdk/zodiac';

/** A new player's egg, in a cradle. */
export async function cradledEgg(stack: Stack): Promise<PendingDraw> {
  const { trine } = stack;
  const { signer, claim } = await stack.newClaimant();
  await (await claimAirdrop(trine, { signer, claim })).send();
  const egg = await eggAddress(trine, signer.address);
  await (await incubate(trine, { signer, egg, cradle: true })).send();
  return pendingHatch(trine, await fetchEgg(trine, egg))!;
}

/** Copies an egg's account to new addresses, which takes no transactions. Each copy hatches. */
export async function copiesOf(stack: Stack, egg: Address, count: number): Promise<Address[]> {
  const [account] = await fetchRawAccounts(stack.trine, [egg]);
  const { lamports, data, programAddress } = account!;
  const copy = {
    lamports: Number(lamports),
    data: Buffer.from(data).toString('hex'),
    owner: programAddress,
  };
  const addresses = Array.from({ length: count }, () =>
    getAddressDecoder().decode(randomBytes(32)),
  );
  for (const address of addresses) await stack.chain.call('surfnet_setAccount', address, copy);
  return addresses;
}
