import { BlockList, isIP } from 'node:net';
import { type Cluster, publicClusterOf, type TrineRpc } from '@trine/sdk';

const LOCAL_ADDRESSES = new BlockList();
LOCAL_ADDRESSES.addSubnet('127.0.0.0', 8);
LOCAL_ADDRESSES.addAddress('0.0.0.0');
LOCAL_ADDRESSES.addSubnet('::', 127, 'ipv6');

/** Whether a URL names this machine, and so means nothing to anyone else. */
export function isLocalUrl(url: string): boolean {
  const host = new URL(url).hostname.replace(/^\[|\]$|\.$/g, '');
  const family = isIP(host);
  if (family === 0) return host === 'localhost' || host.endsWith('.localhost');
  return LOCAL_ADDRESSES.check(host, family === 4 ? 'ipv4' : 'ipv6');
}

/** The genesis hash decides first, because a tunnel can put a public cluster on a local port. */
export async function identifyCluster(rpc: TrineRpc, url: string): Promise<Cluster> {
  return (await publicClusterOf(rpc)) ?? (isLocalUrl(url) ? 'local' : 'custom');
}
