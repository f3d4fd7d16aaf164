// Two players with something of every kind to sell.

import type { Address, KeyPairSigner } from '@solana/kit';
import { rules } from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stage } from '../../stage';
import { hatched, SALE } from '../modragon';
import { arrive } from '../stargrid/newcomer';
import { hatchAll } from '../zodiac/cast';

export interface Trader {
  readonly name: string;
  readonly signer: KeyPairSigner;
}

export interface Cast {
  readonly alice: Trader;
  readonly bob: Trader;
  /** Alice's, one of each kind. */
  readonly items: Readonly<Record<market.ItemKind, Address>>;
}

const HOME = { q: 0, s: 0 };
const STABLE_FOR_WATER = 1_000n;

export async function buyEgg(
  stage: Stage,
  { name, signer }: Trader,
  sale: number,
): Promise<Address> {
  const purchase = await modragon.buyEgg(stage.trine, { signer, sale });
  await stage.act(name, purchase);
  return purchase.mint;
}

export async function gather(stage: Stage): Promise<Cast> {
  const { trine, stack } = stage;
  stage.scene('Alice comes by a card, a dragon, an egg, a Counter and a planet');
  const { signer, claim } = await stack.newClaimant();
  const [alice, bob] = [
    { name: 'Alice', signer },
    { name: 'Bob', signer: await stack.newWallet() },
  ];
  const zodiacEgg = await zodiac.eggAddress(trine, signer.address);
  await stage.act(alice.name, zodiac.claimAirdrop(trine, { signer, claim }));
  await stage.act(alice.name, zodiac.incubate(trine, { signer, egg: zodiacEgg, cradle: true }));
  await hatchAll(stack, [zodiacEgg]);
  const dragon = await buyEgg(stage, alice, SALE.rare);
  await hatched(stack, [dragon]);

  const element = stargrid.Element.Water;
  const arrival = { signer, element, counters: 2, hex: HOME };
  await arrive(trine, (action) => stage.act(alice.name, action), arrival);
  const [spare] = await market.fetchSellable(trine, signer.address, 'counter');
  if (!spare) throw new Error('Alice should have a second Counter.');
  await stage.act(bob.name, stargrid.createDriver(trine, bob));
  const amount = rules.baseUnits(
    STABLE_FOR_WATER,
    stargrid.elementTokens(trine, element).stable.decimals,
  );
  for (const { name, signer } of [alice, bob]) {
    await stage.act(name, stargrid.swap(trine, { signer, element, direction: 'buy', amount }));
  }
  const items = {
    card: await zodiac.cardMintAddress(trine, zodiacEgg),
    dragon,
    egg: await buyEgg(stage, alice, SALE.common),
    counter: spare.id,
    planet: await stargrid.cellAddress(trine, HOME),
  };
  return { alice, bob, items };
}
