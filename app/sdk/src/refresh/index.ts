// Brings the labels that wallets read up to date with a game's settings and state.

import type { Address, TransactionSigner } from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import { collectionTitle } from '../branding';
import type { Trine } from '../client';
import { type Config, fetchConfig } from '../config';
import type { Game } from '../games';
import type { InGame } from '../governance';
import { CREATURE } from '../modragon/creatures';
import { fetchNfts, metadataAddress } from '../nfts';
import { type Action, actionOf } from '../send/action';
import { type Labelled, listLabelled, refreshInstruction } from './labelled';
import { type Label, readLabel } from './metadata';

export type LabelPart = 'name' | 'symbol' | 'uri' | 'royalty';

/** An NFT, a collection or a token whose label is out of date. */
export interface StaleNft extends Pick<Labelled, 'mint' | 'refresh'> {
  readonly stale: readonly LabelPart[];
}

/** How many `refreshNfts` takes at once. More would not fit in a transaction's logs. */
export const NFTS_PER_REFRESH = 6;
const READ_AT_ONCE = 100;

/** Reads every label of a game, at one RPC call for each 100. Burned NFTs have none. */
export async function findStaleNfts(
  trine: Trine,
  game: Game,
  onProgress: (read: number, total: number) => void = () => {},
): Promise<{ total: number; stale: StaleNft[] }> {
  const { data: config } = await fetchConfig(trine, game);
  const all = await listLabelled(trine, game, config);
  const found: StaleNft[] = [];
  for (let from = 0; from < all.length; from += READ_AT_ONCE) {
    const some = all.slice(from, from + READ_AT_ONCE);
    const addresses = await Promise.all(some.map(({ mint }) => metadataAddress(mint)));
    const labels = (await fetchRawAccounts(trine, addresses)).map(readLabel);
    for (const [at, item] of some.entries()) {
      const stale = labels[at] ? staleParts(game, config, item, labels[at]) : [];
      if (stale.length > 0) found.push({ ...item, stale });
    }
    onProgress(from + some.length, all.length);
  }
  return { total: all.length, stale: found };
}

function staleParts(game: Game, config: Config, item: Labelled, label: Label): LabelPart[] {
  const { royaltyBps, royaltyRecipient } = config.branding;
  const payee = label.creators?.find(({ share }) => share === 100)?.address;
  const paysRight = royaltyBps === 0 || payee === royaltyRecipient;
  const current: Record<LabelPart, boolean | undefined> = {
    name: label.name === (item.name ?? label.name),
    symbol: item.fungible || label.symbol === collectionTitle(game, config.branding).symbol,
    uri: label.uri === `${config.shared.baseUri}${item.mint}${item.hatched ? '_' : ''}.json`,
    royalty: item.fungible || (label.royaltyBps === royaltyBps && paysRight),
  };
  return (Object.keys(current) as LabelPart[]).filter((part) => !current[part]);
}

/** One transaction for up to `NFTS_PER_REFRESH` of what `findStaleNfts` found. Anyone may. */
export async function refreshNfts(
  trine: Trine,
  { signer, nfts }: { readonly signer: TransactionSigner; readonly nfts: readonly StaleNft[] },
): Promise<Action> {
  const instructions = await Promise.all(nfts.map((nft) => nft.refresh(signer)));
  return actionOf(trine, signer, `Bring ${nfts.length} NFTs up to date`, ...instructions.flat());
}

/** Gives one NFT its current name, symbol, URI and royalty. Anyone may. */
export async function refreshNft(
  trine: Trine,
  { game, signer, mint }: InGame & { readonly mint: Address },
): Promise<Action> {
  const [creature] = game === 'modragon' ? await fetchNfts(trine, CREATURE, [mint]) : [];
  const instruction = await refreshInstruction(trine, game, mint, !!creature);
  return actionOf(trine, signer, 'Bring the NFT up to date', instruction);
}
