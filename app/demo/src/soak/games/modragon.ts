import { isSome } from '@solana/kit';
import { tokenBySymbol } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import type { Player, Turns } from '../player';

const SALE = 0;

export function playModragon(player: Player): Turns {
  const { trine, signer, wallet, random } = player;
  const currency = tokenBySymbol(trine, modragon.CURRENCY_SYMBOL);

  async function buyEggs(count: number): Promise<void> {
    const price = (await player.read(() => modragon.fetchSales(trine)))[SALE]?.offer.price ?? 0n;
    await player.paying(currency, BigInt(count) * price, () =>
      player.act(
        'MODragon: buy an egg',
        () => modragon.buyEgg(trine, { signer, sale: SALE }),
        count,
      ),
    );
  }

  return async (turn) => {
    if (turn === 0) return buyEggs(2);
    const creatures = await player.read(() => modragon.fetchCreatures(trine, wallet));
    const dragons = creatures.filter(({ data }) => isSome(data.dragon));
    const idle = dragons.filter(({ data }) => data.stationedBy !== wallet);
    for (const { mint: dragon } of idle.slice(0, 2)) {
      await player.attempt('MODragon: station', () => modragon.station(trine, { signer, dragon }));
    }
    const one = random.pick(dragons);
    const other = random.pick(dragons.filter((it) => it !== one));
    if (!one || !other) return buyEggs(1);
    const { mint: dragon } = one;
    await player.attempt('MODragon: breed', () =>
      modragon.breed(trine, { signer, parents: [dragon, other.mint] }),
    );
    if (turn === 1) return;
    await random.pick([
      () => buyEggs(1),
      () => player.attempt('MODragon: claim', () => modragon.claimStones(trine, { signer })),
      () => player.attempt('MODragon: recall', () => modragon.recall(trine, { signer, dragon })),
    ])?.();
  };
}
