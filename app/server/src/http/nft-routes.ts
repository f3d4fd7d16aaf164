import { createHash } from 'node:crypto';

import { type Address, isAddress } from '@solana/kit';
import { ashes, collection } from '@trine/art';
import {
  type Branding,
  collectionTitle,
  deployedGames,
  fetchRawAccounts,
  type Game,
  gameName,
  nftPagePath,
  readMint,
  type Trine,
} from '@trine/sdk';
import { type Context, Hono } from 'hono';

import type { GameServices } from '../games';
import type { NftLook } from '../games/service';
import { PngCache } from './png';
import { HttpError } from './request';

/** What a game's config says about its NFTs. */
export interface NftHome {
  readonly collection: Address;
  readonly baseUri: string;
  readonly branding: Branding;
}

const COLLECTIONS: Readonly<Record<Game, string>> = {
  zodiac: 'Cards of the twelve signs, which hatch from eggs, mine MST and fight for attack.',
  stargrid: 'Drivers and Counters, which settle a hex map and turn its energy into tokens.',
  modragon: 'Dragons of six elements, which hatch, mine in their habitats and breed.',
};

/** `MINT.json`, a dragon's `MINT_.json`, and `MINT.png` or `MINT.svg` with or without a version. */
const FILE =
  /^(?<mint>[A-Za-z\d]+)(?:_?\.json|(?:\.(?<version>[\da-f]{16}))?\.(?<format>png|svg))$/;
/** Traits change with play. */
const BRIEFLY = 'public, max-age=30';
const FOR_GOOD = 'public, max-age=31536000, immutable';

/** `/{game}/{file}`: Metaplex's off-chain JSON, and the pictures that it names. */
export function nftRoutes(
  trineFor: (c: Context) => Trine,
  services: GameServices,
  homeOf: (game: Game) => Promise<NftHome>,
): Hono {
  const pngs = new PngCache();
  return new Hono().get('/:game/:file', async (c) => {
    const trine = trineFor(c);
    const { deployment } = trine;
    const game = deployedGames(deployment).find((name) => name === c.req.param('game'));
    const { mint = '', version, format } = FILE.exec(c.req.param('file'))?.groups ?? {};
    if (!game || !isAddress(mint)) throw new HttpError(404, 'There is no such NFT.');

    const home = await homeOf(game);
    const title = collectionTitle(game, home.branding);
    const isCollection = mint === home.collection;
    const found: NftLook | undefined = isCollection
      ? {
          name: title.name,
          description: COLLECTIONS[game],
          traits: {},
          svg: collection(game, title.name),
        }
      : await services[game]?.describeNft(trine, mint, home.branding);
    if (!found) throw new HttpError(404, `${mint} is not an NFT of ${gameName(deployment, game)}.`);
    const look = found.burnable && (await isBurned(trine, mint)) ? asBurned(found) : found;
    const logo = look.symbol === undefined ? undefined : deployment.site?.tokenLogos[look.symbol];
    const current = versionOf(logo ?? look.svg);

    if (format) {
      const body =
        format === 'svg'
          ? look.svg
          : new Uint8Array(logo ? bytesOf(logo) : await pngs.get(current, look.svg));
      return c.body(body, 200, {
        'content-type': format === 'svg' ? 'image/svg+xml; charset=utf-8' : 'image/png',
        'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
        // An earlier version's address gives today's picture, which must not be kept under it.
        'cache-control': version === current ? FOR_GOOD : BRIEFLY,
      });
    }
    // The chain's base URI, never the request's Host header, which a cache would pass on to others.
    const picture = `${home.baseUri}${mint}.${current}`;
    const png = { uri: `${picture}.png`, type: 'image/png' };
    const svg = { uri: `${picture}.svg`, type: 'image/svg+xml' };
    const site = deployment.site?.url ?? home.baseUri.replace(/(\/nft\/\w+)?\/$/, '');
    c.header('cache-control', BRIEFLY);
    return c.json({
      name: look.name,
      symbol: look.symbol ?? title.symbol,
      description: look.description,
      image: png.uri,
      external_url: site + (isCollection || look.symbol ? `/${game}` : nftPagePath(game, mint)),
      attributes: Object.entries(look.traits).map(([trait_type, value]) => ({ trait_type, value })),
      properties: { category: 'image', files: logo ? [png] : [png, svg] },
    });
  });
}

async function isBurned(trine: Trine, mint: Address): Promise<boolean> {
  const [account] = await fetchRawAccounts(trine, [mint]);
  return readMint(account)?.supply === 0n;
}

function asBurned(look: NftLook): NftLook {
  return {
    name: look.name,
    description: 'This NFT was burned, and can no longer be played or sold.',
    traits: { ...look.traits, Status: 'Burned' },
    svg: ashes(),
  };
}

function versionOf(picture: string): string {
  return createHash('sha256').update(picture).digest('hex').slice(0, 16);
}

function bytesOf(dataUri: string): Buffer {
  return Buffer.from(dataUri.slice(dataUri.indexOf(',') + 1), 'base64');
}
