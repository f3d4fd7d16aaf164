// MODragon's two draws: the egg that a pair lays, and the dragon that an egg hatches.

import {
  type Account,
  AccountRole,
  type Address,
  type Instruction,
  type TransactionSigner,
  unwrapOption,
} from '@solana/kit';
import { findAccounts } from '../accounts';
import { inProgram, type Trine } from '../client';
import { configAddress, fetchConfig } from '../config';
import { compareOutcomes, type GameDraws, type PendingDraw } from '../draws/pending';
import {
  heldNftAccount,
  METADATA_PROGRAM_ADDRESS,
  metadataAddress,
  mintNftAccounts,
} from '../nfts';
import { bredMintAddress, creatureAddress } from './addresses';
import { fetchBreedings } from './breeding';
import { dragonName, fetchCreatures } from './creatures';
import {
  type Breeding,
  type Creature,
  type DragonArgs,
  Element,
  getExpireBreedingInstruction,
  getExpireHatchInstruction,
  getHatchInstruction,
  getLayInstruction,
  type LayInput,
  Quality,
} from './generated';
import { accounts, creatureOffsets, HATCH_DRAW, LAY_DRAW } from './generated/catalog';
import { poolElements, qualityFacts, rollHatch, rollLay } from './rules';

/** With these two more accounts, hatching also gives the NFT its dragon's name and URI. */
async function showingDragon(hatch: Instruction, mint: Address): Promise<Instruction[]> {
  const accounts = [
    ...(hatch.accounts ?? []),
    { address: await metadataAddress(mint), role: AccountRole.WRITABLE },
    { address: METADATA_PROGRAM_ADDRESS, role: AccountRole.READONLY },
  ];
  return [{ ...hatch, accounts }];
}

/** An egg's draw, or `null` once it has hatched or was closed after a burn. */
export function hatchDraw(trine: Trine, { address, data }: Account<Creature>): PendingDraw | null {
  const draw = unwrapOption(data.draw);
  if (!draw) return null;
  return {
    game: 'modragon',
    address,
    draw,
    label: `Hatch the ${Quality[data.egg.quality]} egg`,
    async settle(_, round) {
      const input = { config: await configAddress(trine, 'modragon'), creature: address, round };
      return showingDragon(getHatchInstruction(input, inProgram(trine, 'modragon')), data.mint);
    },
    expiry: {
      label: `Hatch the ${Quality[data.egg.quality]} egg as its worst dragon`,
      forfeit: `The dragon gets the least potential that its egg allows, ${qualityFacts(data.egg.quality).leastPotential}, and no random form.`,
      async instructions(owner) {
        const input = {
          owner,
          config: await configAddress(trine, 'modragon'),
          creature: address,
          nftToken: await heldNftAccount(trine, owner.address, data.mint),
        };
        return showingDragon(
          getExpireHatchInstruction(input, inProgram(trine, 'modragon')),
          data.mint,
        );
      },
    },
  };
}

export function layDraw(
  trine: Trine,
  { address, data: { owner, draw } }: Account<Breeding>,
): PendingDraw {
  async function layInput(settler: TransactionSigner): Promise<LayInput> {
    const config = await fetchConfig(trine, 'modragon');
    const mint = await bredMintAddress(trine, address);
    return {
      ...(await mintNftAccounts(trine, 'modragon', owner, mint)),
      settler,
      config: config.address,
      provider: config.data.shared.provider,
      breeding: address,
      owner,
      mint,
      creature: await creatureAddress(trine, mint),
    };
  }
  return {
    game: 'modragon',
    address,
    draw,
    label: 'Lay the egg',
    async settle(settler, round) {
      const input = { ...(await layInput(settler)), round };
      return [getLayInstruction(input, inProgram(trine, 'modragon'))];
    },
    expiry: {
      label: "Lay the pair's worst egg",
      forfeit: 'The egg gets the lowest quality that the pair could have laid.',
      instructions: async (signer) => [
        getExpireBreedingInstruction(await layInput(signer), inProgram(trine, 'modragon')),
      ],
    },
  };
}

function drawsOf(
  trine: Trine,
  creatures: readonly Account<Creature>[],
  breedings: readonly Account<Breeding>[],
): PendingDraw[] {
  return [
    ...breedings.map((it) => layDraw(trine, it)),
    ...creatures.flatMap((it) => hatchDraw(trine, it) ?? []),
  ];
}

/** Every unsettled draw of a wallet's eggs and pairs. */
export async function fetchWalletDraws(trine: Trine, wallet: Address): Promise<PendingDraw[]> {
  return drawsOf(
    trine,
    ...(await Promise.all([fetchCreatures(trine, wallet), fetchBreedings(trine, wallet)])),
  );
}

export const modragonDraws: GameDraws<'modragon'> = {
  async pending(trine) {
    const unhatched = { offset: creatureOffsets.dragon, bytes: Uint8Array.of(0) };
    const eggs = findAccounts(trine, accounts.creature, {}, [unhatched]);
    return drawsOf(trine, ...(await Promise.all([eggs, fetchBreedings(trine)])));
  },
  rechecks: {
    Hatched: {
      purpose: HATCH_DRAW,
      facts: ({ dragon, egg, formula }, seed) =>
        compareOutcomes<DragonArgs>(dragon, rollHatch(egg, formula, seed), (it) => ({
          Form: dragonName(it),
          Variant: it.form.variant + 1,
          Potential: it.potential,
        })),
    },
    EggLaid: {
      purpose: LAY_DRAW,
      facts: ({ egg, clutch }, seed) =>
        compareOutcomes(egg, rollLay(clutch, seed), (it) => ({
          Quality: Quality[it.quality],
          Elements: poolElements(it.pool)
            .map((element) => Element[element])
            .join(', '),
        })),
    },
  },
};
