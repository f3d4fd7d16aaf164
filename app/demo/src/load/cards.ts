import {
  type Account,
  type Address,
  getProgramDerivedAddress,
  type KeyPairSigner,
  mergeBytes,
} from '@solana/kit';
import {
  actionOf,
  addressSeed,
  fetchRawAccounts,
  finishDraw,
  nftStateAddress,
  programOf,
} from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stack } from '../stack';
import { inBatches, padded, plant, type Planted, randomAddress } from './plant';

export interface Holding {
  readonly signer: KeyPairSigner;
  readonly mint: Address;
}

export const FIELD = zodiac.FieldKind.Primary;

const { generated } = zodiac;
/** What follows the mint and the owner in a seat. */
const SEAT_STAMP_BYTES = 16;

/** A new wallet's real card. It needs no keeper. */
export async function hatchCard(stack: Stack): Promise<Holding> {
  const { trine } = stack;
  const { signer, claim } = await stack.newClaimant();
  const egg = await zodiac.eggAddress(trine, signer.address);
  await (await zodiac.claimAirdrop(trine, { signer, claim })).send();
  await (await zodiac.incubate(trine, { signer, egg, cradle: true })).send();
  for (const pending of await zodiac.fetchWalletDraws(trine, signer.address)) {
    await stack.skipTo(pending.draw.readyAt);
    await finishDraw(trine, { signer, pending });
  }
  return { signer, mint: await zodiac.cardMintAddress(trine, egg) };
}

/** A copy of `sample` for each owner, with an attack of its own and no share in the mining yet. */
export async function plantCards(
  stack: Stack,
  sample: Account<zodiac.Card>,
  owners: readonly Address[],
  placeOf: (at: number) => zodiac.Card['state']['place'],
): Promise<Address[]> {
  const { trine } = stack;
  const programAddress = programOf(trine, 'zodiac');
  const encoder = generated.getCardEncoder();
  const cards = await inBatches(owners, async (owner, at): Promise<Planted & { mint: Address }> => {
    const mint = randomAddress();
    const place = placeOf(at);
    const seeds = ['challenge', addressSeed(mint)];
    const [, challengeBump = 0] =
      place.__kind === 'Field' ? await getProgramDerivedAddress({ programAddress, seeds }) : [];
    const stats = {
      ...sample.data.state.stats,
      sign: 1 + (at % 12),
      attackMilli: 200_000 + at * 37,
    };
    const share = { weight: 0, checkpoint: 0, earned: 0 };
    const state = { ...sample.data.state, stats, share, place };
    const data = encoder.encode({ ...sample.data, owner, mint, state, challengeBump });
    const address = await nftStateAddress(trine, zodiac.CARD, mint);
    return { address, program: programAddress, data: padded(data, sample.space), mint };
  });
  await plant(stack, cards);
  return cards.map(({ mint }) => mint);
}

/** Fills the empty field with a card for each of `owners`, after a real one that sits in another. */
export async function fillField(stack: Stack, owners: readonly Address[]): Promise<Address[]> {
  const { trine } = stack;
  const { Willful } = zodiac.FieldKind;
  const model = await hatchCard(stack);
  await (await zodiac.joinField(trine, { ...model, field: Willful })).send();
  const sample = await zodiac.fetchCard(trine, model.mint);
  const seating = zodiac.seatingOf(sample.data);
  const addresses = await Promise.all([Willful, FIELD].map((it) => zodiac.fieldAddress(trine, it)));
  const [taken, empty] = await fetchRawAccounts(trine, addresses);
  if (!seating || !taken || empty?.data.length !== generated.getFieldSize()) {
    throw new Error('The field must be empty at first.');
  }

  const mints = await plantCards(stack, sample, owners, (seat) => ({
    __kind: 'Field',
    seating: { ...seating, field: FIELD, seat },
  }));
  const field = generated.getFieldDecoder().decode(empty.data);
  const state = { ...field.state, seats: owners.length, cards: owners.length };
  const seats = owners.flatMap((owner, at) => [
    addressSeed(mints[at] as Address),
    addressSeed(owner),
    taken.data.slice(-SEAT_STAMP_BYTES),
  ]);
  const parts = [generated.getFieldEncoder().encode({ ...field, state }), ...seats];
  const data = mergeBytes(parts as Uint8Array[]);
  await plant(stack, [{ address: empty.address, program: empty.programAddress, data }]);
  return mints;
}

/** `count` seated cards whose owners can sign, ten to a wallet, among the cards of `others`. */
export async function seatChallengers(
  stack: Stack,
  count: number,
  others: readonly Address[],
): Promise<Holding[]> {
  const { trine } = stack;
  const wallets = await inBatches(
    Array.from({ length: Math.ceil(count / 10) }),
    async () => {
      const owner = await stack.newWallet();
      const opening = await generated.getOpenPlayerInstructionAsync(
        { owner },
        zodiac.inZodiac(trine),
      );
      await actionOf(trine, owner, 'Open the player', opening).send();
      return owner;
    },
    10,
  );
  const signers = Array.from(
    { length: count },
    (_, at) => wallets[at % wallets.length] as KeyPairSigner,
  );
  const mints = await fillField(stack, [...signers.map(({ address }) => address), ...others]);
  return signers.map((signer, at) => ({ signer, mint: mints[at] as Address }));
}
