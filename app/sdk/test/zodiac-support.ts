import type { Address, KeyPairSigner } from '@solana/kit';
import { sharedStack } from '@trine/demo';
import * as sdk from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';

export const HOUR = 3_600;

export const stack = await sharedStack();
export const { trine, authority } = stack;
export const [mst, usdt] = [sdk.tokenBySymbol(trine, 'MST'), sdk.tokenBySymbol(trine, 'USDT')];
export const whole = (amount: number) => BigInt(amount) * 1_000_000n;

export interface Holder {
  signer: KeyPairSigner;
  mint: Address;
}

export const send = async (action: Promise<sdk.Action>) => (await action).send();
export const state = () => zodiac.fetchState(trine);
export const cardOf = async ({ mint }: Holder) => (await zodiac.fetchCard(trine, mint)).data;
export const placeOf = async (holder: Holder) => (await cardOf(holder)).state.place.__kind;
export const nftOf = (mint: Address) => ({
  address: mint,
  program: sdk.TOKEN_PROGRAM_ADDRESS,
  symbol: 'card',
  decimals: 0,
});
export const refusal = (pending: Promise<sdk.Action>) =>
  send(pending).then(
    () => 'accepted',
    (error: unknown) => (sdk.isRefusal(error) ? error.reason : error),
  );

/** What the action took from its payer, in MST and USDT. */
export async function charged(pending: Promise<sdk.Action>) {
  const action = await pending;
  const read = () =>
    Promise.all([mst, usdt].map((token) => sdk.tokenBalance(trine, action.payer.address, token)));
  const before = await read();
  await action.send();
  const after = await read();
  return { mst: before[0]! - after[0]!, usdt: before[1]! - after[1]! };
}

/** Settles all that a wallet waits for, without the keeper. */
export async function settleFor(signer: KeyPairSigner) {
  const settled: sdk.Confirmed[] = [];
  for (const pending of await zodiac.fetchWalletDraws(trine, signer.address)) {
    await stack.skipTo(pending.draw.readyAt);
    settled.push(await sdk.finishDraw(trine, { signer, pending }));
  }
  return settled;
}

/** A new wallet's egg, which hatches within minutes. */
export async function incubated() {
  const { signer, claim } = await stack.newClaimant();
  const egg = await zodiac.eggAddress(trine, signer.address);
  await send(zodiac.claimAirdrop(trine, { signer, claim }));
  await send(zodiac.incubate(trine, { signer, egg, cradle: true }));
  return { signer, egg, pending: zodiac.pendingHatch(trine, await zodiac.fetchEgg(trine, egg))! };
}

/** The number of a lot that has no bid. */
export async function idleLot() {
  if ((await zodiac.fetchEggOutlook(trine)).lotsToOpen.length > 0) {
    await send(zodiac.openLots(trine, { signer: authority }));
  }
  return (await zodiac.findLots(trine)).findLast(({ data }) => !zodiac.lotLeader(data))!.data
    .number;
}

export async function holders<const Names extends string>(...names: Names[]) {
  const claimants = await Promise.all(
    names.map(async () => {
      const { signer, egg } = await incubated();
      return { signer, mint: await zodiac.cardMintAddress(trine, egg) };
    }),
  );
  for (const { signer } of claimants) await settleFor(signer);
  return Object.fromEntries(names.map((name, at) => [name, claimants[at]])) as Record<
    Names,
    Holder
  >;
}
