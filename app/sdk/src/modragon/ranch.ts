// Stationing dragons, and what they mine and collect.

import type { Address, Instruction, TransactionSigner } from '@solana/kit';
import { chainTime, fetchAccount, fetchMaybeAccount } from '../accounts';
import { inProgram, type Trine } from '../client';
import { configAddress, fetchConfig } from '../config';
import { TrineError } from '../errors';
import { escrowAddress, heldNftAccount, nftToken } from '../nfts';
import { type Action, actionOf, type Signed } from '../send/action';
import { once } from '../send/usage';
import { receivingAccount } from '../tokens';
import { habitatsAddress, handbookAddress, playerAddress } from './addresses';
import { creatureName, fetchCreature, type OfDragon } from './creatures';
import {
  getClaimInstruction,
  getClosePlayerInstruction,
  getOpenPlayerInstruction,
  getRecallInstruction,
  getStationInstruction,
  getSyncHabitatsInstruction,
  type Habitat,
  type Mines,
  type Ranch,
} from './generated';
import { accounts } from './generated/catalog';
import { type Chapter, chapters, type HabitatFigures, habitatFigures } from './rules';
import { stoneToken } from './tokens';

/** A wallet's power and nests, or `null` before it has stationed a dragon. */
export async function fetchRanch(trine: Trine, wallet: Address): Promise<Ranch | null> {
  const player = await fetchMaybeAccount(
    trine,
    accounts.player,
    await playerAddress(trine, wallet),
  );
  return player?.data.ranch ?? null;
}

export async function fetchMines(trine: Trine): Promise<Mines> {
  return (await fetchAccount(trine, accounts.habitats, await habitatsAddress(trine))).data.mines;
}

/** Each habitat as of now, with a wallet's part in it if one is given. */
export async function fetchHabitats(trine: Trine, wallet?: Address): Promise<HabitatFigures[]> {
  const [config, mines, ranch, now] = await Promise.all([
    fetchConfig(trine, 'modragon'),
    fetchMines(trine),
    wallet ? fetchRanch(trine, wallet) : null,
    chainTime(trine),
  ]);
  return habitatFigures(ranch, mines, now, config.data.setup.constants.timeScale);
}

export interface Handbook {
  /** Added to the wallet's power in all five habitats. */
  readonly bonus: number;
  readonly chapters: readonly Chapter[];
  /** Stationed dragons, by the index of their form's entry. Empty before the first is stationed. */
  readonly counts: readonly number[];
}

export async function fetchHandbook(trine: Trine, wallet: Address): Promise<Handbook> {
  const address = await handbookAddress(trine, wallet);
  const [ranch, handbook] = await Promise.all([
    fetchRanch(trine, wallet),
    fetchMaybeAccount(trine, accounts.handbook, address),
  ]);
  return {
    bonus: ranch?.bonus ?? 0,
    chapters: chapters(ranch),
    counts: handbook?.data.counts ?? [],
  };
}

export type RanchInput = Record<'config' | 'habitats' | 'player' | 'handbook', Address> & {
  owner: TransactionSigner;
};

export async function ranchInput(trine: Trine, owner: TransactionSigner): Promise<RanchInput> {
  return {
    owner,
    config: await configAddress(trine, 'modragon'),
    habitats: await habitatsAddress(trine),
    player: await playerAddress(trine, owner.address),
    handbook: await handbookAddress(trine, owner.address),
  };
}

/** Opens the wallet's ranch, if it has none. */
export async function ranchOpening(
  trine: Trine,
  owner: TransactionSigner,
  ranch: Ranch | null,
): Promise<Instruction[]> {
  if (ranch) return [];
  const input = await ranchInput(trine, owner);
  return [
    once(getOpenPlayerInstruction(input, inProgram(trine, 'modragon')), `open ${input.player}`),
  ];
}

/** Moves a dragon into escrow, where it mines and counts in the handbook. */
export async function station(trine: Trine, { signer, dragon: mint }: OfDragon): Promise<Action> {
  const [creature, ranch, input] = await Promise.all([
    fetchCreature(trine, mint),
    fetchRanch(trine, signer.address),
    ranchInput(trine, signer),
  ]);
  const opening = await ranchOpening(trine, signer, ranch);
  const program = inProgram(trine, 'modragon');
  const instruction = getStationInstruction(
    {
      ...input,
      creature: creature.address,
      mint,
      nftToken: await heldNftAccount(trine, signer.address, mint),
      escrow: await escrowAddress(trine, 'modragon', mint),
    },
    program,
  );
  return actionOf(
    trine,
    signer,
    `Station the ${creatureName(creature.data)}`,
    ...opening,
    instruction,
  );
}

/** Returns a stationed dragon to the wallet. */
export async function recall(trine: Trine, { signer, dragon: mint }: OfDragon): Promise<Action> {
  const creature = await fetchCreature(trine, mint);
  const { address, opening } = await receivingAccount(
    trine,
    signer,
    signer.address,
    nftToken(mint),
  );
  const instruction = getRecallInstruction(
    {
      ...(await ranchInput(trine, signer)),
      creature: creature.address,
      mint,
      nftToken: address,
      escrow: await escrowAddress(trine, 'modragon', mint),
    },
    inProgram(trine, 'modragon'),
  );
  return actionOf(
    trine,
    signer,
    `Recall the ${creatureName(creature.data)}`,
    ...opening,
    instruction,
  );
}

/** Claims the stones of some habitats or, by default, of all that have any. */
export async function claimStones(
  trine: Trine,
  { signer, habitats }: Signed & { readonly habitats?: readonly Habitat[] },
): Promise<Action> {
  const chosen =
    habitats ??
    (await fetchHabitats(trine, signer.address))
      .filter((it) => it.claimable > 0n)
      .map((it) => it.habitat);
  if (chosen.length === 0) throw new TrineError('not-ready', 'There are no stones to claim yet.');
  const input = await ranchInput(trine, signer);
  const claim = async (habitat: Habitat): Promise<Instruction[]> => {
    const stone = stoneToken(trine, habitat);
    const { address: stones, opening } = await receivingAccount(
      trine,
      signer,
      signer.address,
      stone,
    );
    const instruction = getClaimInstruction(
      { ...input, stoneMint: stone.address, stones, habitat },
      inProgram(trine, 'modragon'),
    );
    return [...opening, once(instruction, `stones ${signer.address} ${habitat}`)];
  };
  return actionOf(trine, signer, 'Claim stones', ...(await Promise.all(chosen.map(claim))).flat());
}

/** Returns the rent of a ranch that has no dragons and no unclaimed stones. */
export async function closeRanch(trine: Trine, { signer }: Signed): Promise<Action> {
  const instruction = getClosePlayerInstruction(
    await ranchInput(trine, signer),
    inProgram(trine, 'modragon'),
  );
  return actionOf(trine, signer, 'Close the empty ranch', instruction);
}

/** Puts every habitat on the yields of the current settings. Anyone may. */
export async function syncHabitats(trine: Trine, { signer }: Signed): Promise<Action> {
  const instruction = getSyncHabitatsInstruction(
    await ranchInput(trine, signer),
    inProgram(trine, 'modragon'),
  );
  return actionOf(trine, signer, "Apply the habitats' new yields", instruction);
}
