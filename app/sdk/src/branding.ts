// A collection's name and symbol, and its royalty.

import { type Address, getUtf8Decoder, getUtf8Encoder, padBytes } from '@solana/kit';
import { type Game, GAME_TITLES } from './games';
import { checkCollectionName, checkCollectionSymbol, checkRoyalty } from './rules/shared';
import type { Branding } from './shared';

/** A game's `Branding`, with its bytes as text. */
export interface CollectionBranding {
  /** Empty for the game's own, as the symbol can be. */
  readonly collectionName: string;
  readonly collectionSymbol: string;
  readonly royaltyBps: number;
  /** `NOBODY` if there is none. */
  readonly royaltyRecipient: Address;
}

const NO_RECIPIENT = '11111111111111111111111111111111' as Address;
const NAME_BYTES = 32;
const SYMBOL_BYTES = 10;

export function decodeBranding(branding: Branding): CollectionBranding {
  // This decoder drops the zeros that pad the text.
  const utf8 = getUtf8Decoder();
  return {
    ...branding,
    collectionName: utf8.decode(branding.collectionName),
    collectionSymbol: utf8.decode(branding.collectionSymbol),
  };
}

/** Throws the refusal that the program would give. */
export function encodeBranding(branding: CollectionBranding): Branding {
  const { collectionName, collectionSymbol, royaltyBps, royaltyRecipient } = branding;
  checkCollectionName(collectionName);
  checkCollectionSymbol(collectionSymbol);
  checkRoyalty(royaltyBps, royaltyRecipient !== NO_RECIPIENT);
  const utf8 = getUtf8Encoder();
  return {
    collectionName: padBytes(utf8.encode(collectionName), NAME_BYTES),
    collectionSymbol: padBytes(utf8.encode(collectionSymbol), SYMBOL_BYTES),
    royaltyBps,
    royaltyRecipient,
  };
}

/** The name and symbol that the program gives its collection. */
export function collectionTitle(game: Game, branding: Branding): { name: string; symbol: string } {
  const { collectionName, collectionSymbol } = decodeBranding(branding);
  return {
    name: collectionName || `Trine ${GAME_TITLES[game]}`,
    symbol: collectionSymbol || game.toUpperCase(),
  };
}
