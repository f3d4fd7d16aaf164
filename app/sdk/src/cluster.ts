import type { TrineRpc } from './client';
import type { Cluster } from './deployment';

const GENESIS_HASHES: Readonly<Record<string, Cluster>> = {
  '5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d': 'mainnet',
  EtWTRABZaYq6iMfeYKouRu166VU2xqa1wcaWoxPkrZBG: 'devnet',
  '4uhcVJyU9pJkvQyS88uRDiswHXSCkY3zQawwpjk2NsNY': 'testnet',
};

/** The public cluster that an endpoint serves, or `undefined` for any other chain. */
export async function publicClusterOf(rpc: TrineRpc): Promise<Cluster | undefined> {
  const [genesis, version] = await Promise.all([
    rpc.getGenesisHash().send(),
    rpc.getVersion().send(),
  ]);
  // Surfpool reports the genesis hash of the cluster that it imitates.
  return 'surfnet-version' in version ? undefined : GENESIS_HASHES[genesis];
}
