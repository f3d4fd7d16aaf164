import { type Address, isAddress } from '@solana/kit';
import { collection } from '@trine/art';
import { deployedGames, type Game, GAME_TITLES, type Trine } from '@trine/sdk';
import { type Context, Hono } from 'hono';

import type { GameServices } from '../games';
import type { NftLook } from '../games/service';
import { HttpError } from './request';

/** What a game's config says about its NFTs. */
export interface NftHome {
  readonly collection: Address;
  readonly baseUri: string;
}

const COLLECTIONS: Readonly<Record<Game, { symbol: string; description: string }>> = {
  zodiac: {
    symbol: 'ZODIAC',
    description: 'Cards of the twelve signs, which hatch from eggs, mine MST and fight for attack.',
  },
  stargrid: {
    symbol: 'STARGRID',
    description: 'Drivers and Counters, which settle a hex map and turn its energy into tokens.',
  },
  modragon: {
    symbol: 'MODRAGON',
    description: 'Dragons of six elements, which hatch, mine in their habitats and breed.',
  },
};

/** `/{game}/{mint}.json` in Metaplex's off-chain format, and `/{game}/{mint}.svg`. */
export function nftRoutes(
  trineFor: (c: Context) => Trine,
  services: GameServices,
  homeOf: (game: Game) => Promise<NftHome>,
): Hono {
  return new Hono().get('/:game/:file', async (c) => {
    const trine = trineFor(c);
    const game = deployedGames(trine.deployment).find((name) => name === c.req.param('game'));
    const [, mint = '', format] = /^(\w+)\.(json|svg)$/.exec(c.req.param('file')) ?? [];
    if (!game || !isAddress(mint)) throw new HttpError(404, 'There is no such NFT.');

    const home = await homeOf(game);
    const { symbol, description } = COLLECTIONS[game];
    const look: NftLook | undefined =
      mint === home.collection
        ? { name: `Trine ${GAME_TITLES[game]}`, description, traits: {}, svg: collection(game) }
        : await services[game]?.describeNft(trine, mint);
    if (!look) throw new HttpError(404, `${mint} is not a ${GAME_TITLES[game]} NFT.`);

    // Traits change with play.
    c.header('cache-control', 'public, max-age=30');
    if (format === 'svg') {
      c.header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'");
      return c.body(look.svg, 200, { 'content-type': 'image/svg+xml; charset=utf-8' });
    }
    // The chain's base URI, never the request's Host header, which a cache would pass on to others.
    const image = `${home.baseUri}${mint}.svg`;
    return c.json({
      name: look.name,
      symbol: look.symbol ?? symbol,
      description: look.description,
      image,
      attributes: Object.entries(look.traits).map(([trait_type, value]) => ({ trait_type, value })),
      properties: { category: 'image', files: [{ uri: image, type: 'image/svg+xml' }] },
    });
  });
}
