import { type Address, isSome } from '@solana/kit';
import * as stargrid from '@trine/sdk/stargrid';
import { until } from '../../until';
import type { Player, Turns } from '../player';

const { Element, Role } = stargrid;

const PERIODS = 7;
/** Others trade in the same pools at the same time. */
const slippageBps = 2_000;

/** The players stand in a row, in the order of `wallets`. */
export function playStargrid(player: Player, wallets: readonly Address[]): Turns {
  const { trine, signer, wallet, random } = player;
  const place = wallets.indexOf(wallet);
  const element = place % 2 === 0 ? Element.Water : Element.Earth;
  const neighbour = wallets[place + 1] ?? wallets[place - 1] ?? wallet;
  const { stable } = stargrid.elementTokens(trine, element);
  const suggestion = (): Promise<stargrid.Prepayment> =>
    stargrid.suggestBurn(trine, wallet, { element, periods: PERIODS });
  const logIn = async (counter: Address): ReturnType<typeof stargrid.logIn> =>
    stargrid.logIn(trine, {
      signer,
      counter,
      hex: { q: place, s: 0 },
      prepayment: await suggestion(),
    });

  function buyFuel(): Promise<void> {
    const amount = 20n * 10n ** BigInt(stable.decimals);
    const order = { signer, element: stargrid.otherElement(element), amount, slippageBps };
    return player.paying(stable, amount, () =>
      player.act('StarGrid: swap', () => stargrid.swap(trine, { ...order, direction: 'buy' })),
    );
  }

  async function arrive(): Promise<void> {
    await player.act('StarGrid: create a Driver', () => stargrid.createDriver(trine, { signer }));
    await player.act('StarGrid: stake', () =>
      stargrid.stakeLiquidity(trine, {
        signer,
        element,
        counters: 1,
        payWith: 'stable',
        slippageBps,
      }),
    );
    await buyFuel();
    const { mint } = await until(
      'the keeper to mint a Counter',
      async () => (await player.read(() => stargrid.fetchCounters(trine, wallet)))[0],
    );
    await player.act('StarGrid: log in', () => logIn(mint));
  }

  return async (turn) => {
    if (turn === 0) return arrive();
    await buyFuel();
    const { player: mine } = await player.read(() => stargrid.fetchStanding(trine, wallet));
    const [counter] = await player.read(() => stargrid.fetchCounters(trine, wallet));
    if (!counter) return;
    if (!isSome(mine.data.state.session)) {
      if (counter.data.heldFor === wallet) {
        await player.attempt('StarGrid: take a Counter back', () =>
          stargrid.reclaimCounter(trine, { signer, counter: counter.mint }),
        );
      }
      await player.attempt('StarGrid: log in', () => logIn(counter.mint));
      return;
    }
    await (random.below(2) === 0
      ? player.attempt('StarGrid: withdraw', () => stargrid.withdraw(trine, { signer, element }))
      : player.attempt('StarGrid: prepay', async () =>
          stargrid.prepay(trine, { signer, prepayment: await suggestion() }),
        ));
    if (counter.data.state.role === Role.Raider && random.below(2) === 0) {
      await player.attempt('StarGrid: attack', () =>
        stargrid.startAttack(trine, { signer, target: neighbour }),
      );
    }
  };
}
