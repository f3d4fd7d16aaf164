import type { Address } from '@solana/kit';
import { combine, tokenBySymbol } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import type { Player, Turns } from '../player';

const { FieldKind, Incubator, Prop } = zodiac;

export function playZodiac(player: Player, claim: zodiac.AirdropClaim): Turns {
  const { trine, signer, wallet, random } = player;
  const mst = tokenBySymbol(trine, 'MST');
  const priceOf = async (prop: zodiac.Prop): Promise<bigint> =>
    zodiac.quoteProps(await player.read(() => zodiac.fetchState(trine)), { prop });

  /** If the second step does not see the first, it buys another incubator. */
  async function incubate(egg: Address): Promise<void> {
    const prop = Prop.SuperIncubator;
    await player.paying(mst, await priceOf(prop), async () => {
      await player.act('Zodiac: buy an incubator', () => zodiac.buyProps(trine, { signer, prop }));
      await player.act('Zodiac: incubate', () =>
        zodiac.incubate(trine, { signer, egg, incubator: Incubator.Super }),
      );
    });
    if (!zodiac.pendingHatch(trine, await player.read(() => zodiac.fetchEgg(trine, egg)))) {
      throw new Error('An egg that it had just incubated showed no draw.');
    }
  }

  async function buyTwice(): Promise<void> {
    const prop = Prop.WarFreeCard;
    await player.paying(mst, 2n * (await priceOf(prop)), () =>
      player.act(
        'Zodiac: buy a prop twice at once',
        () => zodiac.buyProps(trine, { signer, prop }),
        2,
      ),
    );
  }

  /** Everyone bids on the same lot. */
  async function bid(): Promise<void> {
    const [lot] = await player.read(() => zodiac.findLots(trine));
    if (!lot) return;
    const amount = BigInt(200 + 100 * random.below(10)) * 10n ** BigInt(mst.decimals);
    const { number } = lot.data;
    await player.attempt('Zodiac: bid', () => zodiac.placeBid(trine, { signer, number, amount }));
  }

  async function tend(): Promise<void> {
    const cards = await player.read(() => zodiac.ownedCards(trine, wallet));
    const card = random.pick(cards);
    if (!card) return buyTwice();
    const of = { signer, mint: card.mint };
    if (!zodiac.seatingOf(card.data)) {
      await player.attempt('Zodiac: join a field', () =>
        zodiac.joinField(trine, { ...of, field: FieldKind.Willful }),
      );
    } else await player.attempt('Zodiac: challenge', () => zodiac.makeChallenge(trine, of));
    await random.pick([
      () => player.attempt('Zodiac: claim mining', () => zodiac.claimMining(trine, { signer })),
      () => player.attempt('Zodiac: claim credit', () => zodiac.claimCredit(trine, { signer })),
      () =>
        player.attempt('Zodiac: give two cards a drink', async () => {
          const [first, ...rest] = await Promise.all(
            cards.slice(0, 2).map(({ mint }) => zodiac.drink(trine, { signer, mint })),
          );
          return first ? combine(trine, first, ...rest) : zodiac.drink(trine, of);
        }),
      () => player.read(() => zodiac.fetchFights(trine, { address: card.address, depth: 5 })),
    ])?.();
  }

  return async (turn) => {
    if (turn === 0) {
      await player.act('Zodiac: claim an egg', () => zodiac.claimAirdrop(trine, { signer, claim }));
      return incubate(await zodiac.eggAddress(trine, wallet));
    }
    await bid();
    const eggs = await player.read(() => zodiac.findEggs(trine, wallet));
    const won = eggs.find((egg) => !zodiac.pendingHatch(trine, egg));
    if (won) await incubate(won.address);
    else if (turn === 1 || random.below(4) === 0) await buyTwice();
    else await tend();
  };
}
