import { type Address, isAddress } from '@solana/kit';
import {
  type Game,
  TrineError,
  fetchRawAccounts,
  findNftHolder,
  readMint,
  type Trine,
} from '@trine/sdk';
import * as market from '@trine/sdk/market';
import type { ReactNode } from 'react';
import { askServer, useChain, useSite } from '../chain';
import { Boundary, Columns, Empty, Facts, LinkButton, Notice, Panel, Screen, Stack } from '../kit';
import { History } from '../records';
import { useGameNames, useTitle } from '../studio';
import { Who } from '../wallet';
import { SLOWLY } from './data';
import { ItemDeal } from './ItemDeal';
import { LatestHistory } from './LatestHistory';
import { ItemSheet } from './parts';
import type { Ware } from './ware';

/** What the server tells wallets about a mint. */
interface Metadata {
  name: string;
  description: string;
  attributes: { trait_type: string; value: string | number }[];
}

type Found = { supply: bigint | undefined } & (
  { item: market.Item; metadata?: undefined } | { item?: undefined; metadata: Metadata | undefined }
);

async function findItem(
  trine: Trine,
  kinds: readonly market.ItemKind[],
  id: Address,
): Promise<market.Item | undefined> {
  for (const kind of kinds) {
    try {
      return await market.fetchItem(trine, { kind, id });
    } catch (error) {
      if (!(error instanceof TrineError && error.kind === 'not-found')) throw error;
    }
  }
  return undefined;
}

async function lookUp(trine: Trine, game: Game, id: Address): Promise<Found> {
  const kinds = market.ITEM_KINDS.filter((kind) => market.GAME_OF_KIND[kind] === game);
  const item = await findItem(trine, kinds, id);
  const supply = readMint((await fetchRawAccounts(trine, [id]))[0])?.supply;
  if (item) return { item, supply };
  return { supply, metadata: await askServer<Metadata>(`/nft/${game}/${id}.json`) };
}

interface OfGame {
  game: Game;
  id: Address;
}

/** A Driver, a collection or a token: the game's own, but nothing that the market trades. */
function Keepsake({
  game,
  id,
  metadata,
  single,
}: OfGame & { metadata: Metadata; single: boolean }): ReactNode {
  const owner = useChain(
    ['market/holder', id, single],
    async (trine) => (single ? findNftHolder(trine, id) : null),
    SLOWLY,
  );
  const traits = metadata.attributes.map(({ trait_type, value }) => [trait_type, value] as const);
  return (
    <Columns split={[2, 3]}>
      <img className="art item-picture" src={`/nft/${game}/${id}.svg`} alt={metadata.name} />
      <Stack>
        <p>{metadata.description}</p>
        <Facts of={{ ...Object.fromEntries(traits), Owner: owner && <Who address={owner} /> }} />
      </Stack>
    </Columns>
  );
}

function Unknown({ game }: { game: Game }): ReactNode {
  const name = useGameNames()[game];
  useTitle(['No such NFT']);
  return (
    <Empty
      title={`${name} has no such NFT`}
      action={<LinkButton to={`/${game}`}>Play {name}</LinkButton>}
    >
      Check the link. Anyone can copy an NFT's name and picture, so one that leads here is not
      genuine.
    </Empty>
  );
}

function Known({ game, id, wares }: OfGame & { wares: readonly Ware[] }): ReactNode {
  const name = useGameNames()[game];
  const { features } = useSite();
  const { item, metadata, supply } = useChain(
    ['market/page', game, id],
    (trine) => lookUp(trine, game, id),
    SLOWLY,
  );
  const burned = supply === 0n && !metadata;
  const title = item?.name ?? metadata?.name ?? (burned ? 'A burned NFT' : undefined);
  useTitle(title === undefined ? undefined : [title, name]);
  if (title === undefined) return <Unknown game={game} />;
  const ware = wares.find(({ kind }) => kind === item?.kind);
  return (
    <Screen
      title={title}
      lead={<code>{id}</code>}
      actions={<LinkButton to={`/${game}`}>Play {name}</LinkButton>}
    >
      {burned && (
        <Notice tone="warn">
          This NFT has been burned. Nobody owns it, and it cannot be traded.{' '}
          {item ? 'This is how it was.' : `${name} keeps no account of what it was.`}
        </Notice>
      )}
      {(item ?? metadata) && (
        <Panel>
          {item && ware && burned && <ItemSheet key={ware.kind} ware={ware} item={item} />}
          {item && ware && !burned && <ItemDeal key={ware.kind} ware={ware} id={id} />}
          {metadata && <Keepsake game={game} id={id} metadata={metadata} single={supply === 1n} />}
        </Panel>
      )}
      <Boundary>
        {features.index ? <History address={id} /> : <LatestHistory id={id} item={item} />}
      </Boundary>
    </Screen>
  );
}

/** The page at an NFT's `external_url`. A planet has one too, under its cell's address. */
export function ItemPage({
  game,
  id,
  wares,
}: {
  game: Game;
  id: string;
  wares: readonly Ware[];
}): ReactNode {
  const valid = /^[1-9A-HJ-NP-Za-km-z]+$/.test(id) && isAddress(id);
  return valid ? <Known key={id} game={game} id={id} wares={wares} /> : <Unknown game={game} />;
}
