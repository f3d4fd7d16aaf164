import type { KeyPairSigner } from '@solana/kit';
import { type Stack, until } from '@trine/demo';
import { type Action, nftToken, transferTokens } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { arrive } from '../../../demo/src/games/stargrid/newcomer';

export const send = async (action: Promise<Action>) => (await action).send();

/** Gives a wallet `count` seated cards, `count` stationed dragons, and a Counter on the map. */
export async function collect(stack: Stack, signer: KeyPairSigner, count: number) {
  const { trine } = stack;
  const times = <T>(make: () => Promise<T>) => Promise.all(Array.from({ length: count }, make));
  const hex = { q: 40, s: 40 };
  await arrive(trine, send, { signer, element: stargrid.Element.Water, counters: 1, hex });
  const [donors] = await Promise.all([
    times(async () => {
      const { signer: donor, claim } = await stack.newClaimant(2_000n);
      await send(zodiac.claimAirdrop(trine, { signer: donor, claim }));
      await send(
        zodiac.incubate(trine, {
          signer: donor,
          egg: await zodiac.eggAddress(trine, donor.address),
        }),
      );
      return donor;
    }),
    times(() => send(modragon.buyEgg(trine, { signer, sale: 0 }))),
  ]);
  await stack.skipTime(3 * 86_400);

  const seat = async (donor: KeyPairSigner) => {
    const { mint } = await until(
      'a card to hatch',
      async () => (await zodiac.walletCards(trine, donor.address))[0],
    );
    const token = { ...nftToken(mint), symbol: 'card', decimals: 0 };
    await send(transferTokens(trine, { signer: donor, token, to: signer.address, amount: 1n }));
    await send(zodiac.joinField(trine, { signer, mint, field: zodiac.FieldKind.Willful }));
  };
  const station = async () => {
    await until(
      'the dragons to hatch',
      async () => (await modragon.fetchWalletDraws(trine, signer.address)).length === 0,
    );
    const [first, ...rest] = await modragon.fetchCreatures(trine, signer.address);
    await send(modragon.station(trine, { signer, dragon: first!.mint }));
    await Promise.all(
      rest.map(({ mint }) => send(modragon.station(trine, { signer, dragon: mint }))),
    );
  };
  await Promise.all([...donors.map(seat), station()]);
}
