import type { Address } from '@solana/kit';
import { inProgram, type Trine } from '../client';
import { fetchConfig } from '../config';
import type { Token } from '../deployment';
import { heldNftAccount } from '../nfts';
import { type Action, actionOf } from '../send/action';
import { requireBalance } from '../tokens';
import {
  creatureName,
  type CreatureNft,
  dragonOf,
  fetchCreature,
  type OfDragon,
} from './creatures';
import { getLevelUpInstruction, getStarUpInstruction, type StarUpInput } from './generated';
import { ranchInput } from './ranch';
import * as rules from './rules';
import { stoneToken } from './tokens';

export interface GrowthQuote extends rules.Growth {
  readonly stone: Token;
  readonly creature: CreatureNft;
}

async function quote(trine: Trine, mint: Address, toLevel?: number): Promise<GrowthQuote> {
  const [config, creature] = await Promise.all([
    fetchConfig(trine, 'modragon'),
    fetchCreature(trine, mint),
  ]);
  const [dragon, { settings, setup }] = [dragonOf(creature.data), config.data];
  const { ability } = setup.constants;
  const growth =
    toLevel === undefined
      ? rules.quoteStar(dragon, settings, ability)
      : rules.quoteLevels(dragon, toLevel, settings, ability);
  return { ...growth, stone: stoneToken(trine, rules.habitatOf(dragon)), creature };
}

/** The stones that every level up to `toLevel` burns, and the dragon afterwards. */
export function quoteLevels(trine: Trine, dragon: Address, toLevel: number): Promise<GrowthQuote> {
  return quote(trine, dragon, toLevel);
}

/** The same for the next star, which a dragon gains only at its level cap. */
export function quoteStar(trine: Trine, dragon: Address): Promise<GrowthQuote> {
  return quote(trine, dragon);
}

async function growInput(
  trine: Trine,
  { signer, dragon }: OfDragon,
  { cost, stone, creature }: GrowthQuote,
): Promise<StarUpInput> {
  const stones = await requireBalance(trine, signer.address, stone, cost);
  const { config, habitats, player } = await ranchInput(trine, signer);
  const stationed = creature.data.stationedBy === signer.address;
  return {
    ...(stationed
      ? { habitats, player }
      : { nftToken: await heldNftAccount(trine, signer.address, dragon) }),
    owner: signer,
    config,
    creature: creature.address,
    stoneMint: stone.address,
    stones,
    maxCost: cost,
  };
}

export async function levelUp(
  trine: Trine,
  order: OfDragon & { readonly toLevel: number },
): Promise<Action> {
  const { signer, dragon, toLevel } = order;
  const quoted = await quoteLevels(trine, dragon, toLevel);
  const input = { ...(await growInput(trine, order, quoted)), toLevel };
  const label = `Raise the ${creatureName(quoted.creature.data)} to level ${toLevel}`;
  return actionOf(trine, signer, label, getLevelUpInstruction(input, inProgram(trine, 'modragon')));
}

export async function starUp(trine: Trine, order: OfDragon): Promise<Action> {
  const quoted = await quoteStar(trine, order.dragon);
  const instruction = getStarUpInstruction(
    await growInput(trine, order, quoted),
    inProgram(trine, 'modragon'),
  );
  const label = `Give the ${creatureName(quoted.creature.data)} star ${quoted.grown.star}`;
  return actionOf(trine, order.signer, label, instruction);
}
