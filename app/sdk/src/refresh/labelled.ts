// Everything that a game labels for wallets, and what each label should say.

import { type Address, type Instruction, isSome, type TransactionSigner } from '@solana/kit';
import { findAccounts } from '../accounts';
import { collectionTitle } from '../branding';
import { inProgram, type Trine } from '../client';
import { type Config, configAddress } from '../config';
import type { Game } from '../games';
import { creatureAddress } from '../modragon/addresses';
import { creatureNftName } from '../modragon/creatures';
import { getRefreshCreatureInstruction } from '../modragon/generated';
import { accounts as modragon } from '../modragon/generated/catalog';
import { stone } from '../modragon/rules';
import { labelStone } from '../modragon/studio';
import { HABITATS } from '../modragon/tokens';
import { metadataAddress } from '../nfts';
import { getRefreshNftInstruction } from '../shared';
import { ELEMENTS, elementToken } from '../stargrid/elements';
import { accounts as stargrid } from '../stargrid/generated/catalog';
import { labelToken, tokenName } from '../stargrid/token-labels';
import { accounts as zodiac } from '../zodiac/generated/catalog';

export interface Labelled {
  readonly mint: Address;
  /** Absent if it keeps the name that it was minted with. */
  readonly name?: string;
  /** A dragon's URI has a mark that its egg's lacks. */
  readonly hatched?: boolean;
  /** A fungible token has a symbol of its own, and no royalty. */
  readonly fungible?: boolean;
  refresh(signer: TransactionSigner): Promise<readonly Instruction[]>;
}

export async function refreshInstruction(
  trine: Trine,
  game: Game,
  mint: Address,
  isCreature: boolean,
): Promise<Instruction> {
  const config = await configAddress(trine, game);
  const [input, here] = [
    { config, nftMetadata: await metadataAddress(mint) },
    inProgram(trine, game),
  ];
  if (!isCreature) return getRefreshNftInstruction(input, here);
  const creature = await creatureAddress(trine, mint);
  return getRefreshCreatureInstruction({ ...input, creature }, here);
}

function nft(trine: Trine, game: Game, mint: Address, isCreature = false): Labelled {
  return { mint, refresh: async () => [await refreshInstruction(trine, game, mint, isCreature)] };
}

const OWN: { readonly [G in Game]: (trine: Trine, config: Config<G>) => Promise<Labelled[]> } = {
  async zodiac(trine) {
    const cards = await findAccounts(trine, zodiac.card);
    return cards.map(({ data }) => nft(trine, 'zodiac', data.mint));
  },
  async stargrid(trine, { branding }) {
    const [counters, players] = await Promise.all([
      findAccounts(trine, stargrid.counter),
      findAccounts(trine, stargrid.player),
    ]);
    return [
      ...ELEMENTS.map((element): Labelled => ({
        mint: elementToken(trine, element, 'produced').address,
        name: tokenName(element, branding),
        fungible: true,
        refresh: async (signer) => (await labelToken(trine, { signer, element })).instructions,
      })),
      ...counters.map(({ data }) => nft(trine, 'stargrid', data.mint)),
      ...players.map(({ data }) => nft(trine, 'stargrid', data.driverMint)),
    ];
  },
  async modragon(trine, { setup }) {
    const creatures = await findAccounts(trine, modragon.creature);
    return [
      ...HABITATS.map((habitat): Labelled => ({
        mint: setup.stoneMints[habitat] as Address,
        name: stone(habitat).name,
        fungible: true,
        refresh: async (signer) => (await labelStone(trine, { signer, habitat })).instructions,
      })),
      ...creatures.map(({ data }) => ({
        ...nft(trine, 'modragon', data.mint, true),
        name: creatureNftName(data),
        hatched: isSome(data.dragon),
      })),
    ];
  },
};

/** The collection, then the game's tokens, then its NFTs. */
export async function listLabelled<G extends Game>(
  trine: Trine,
  game: G,
  config: Config<G>,
): Promise<Labelled[]> {
  const { name } = collectionTitle(game, config.branding);
  return [{ ...nft(trine, game, config.collection), name }, ...(await OWN[game](trine, config))];
}
