import { existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

import { type Address, isAddress } from '@solana/kit';
import { InputError } from '@trine/sdk';
import type { AirdropClaim } from '@trine/sdk/zodiac';

import { decodeText } from './text';

/** Where the server looks up a wallet's claim. */
export interface AirdropProofs {
  readonly root: string;
  claimOf(wallet: Address): Promise<AirdropClaim | undefined>;
}

/** An airdrop whose claims are made on demand, since a million proofs do not fit in memory. */
export interface RankedAirdrop {
  readonly root: string;
  /** In rank order. */
  readonly wallets: readonly string[];
  claimAt(rank: number): AirdropClaim;
}

const VERSION = 1;
const INDEX = 'airdrop.json';
/** Files in flight, so that the next is composed while others are written. */
const WRITERS = 16;

/**
 * Wallets are filed by their last two characters, which are evenly spread. The names are in hex
 * because some file systems ignore letter case.
 */
function shardOf(wallet: string): string {
  return join('claims', `${Buffer.from(wallet.slice(-2)).toString('hex')}.jsonl`);
}

/** `JSON.stringify` scans a gigabyte of proofs for characters to escape, and base58 and hex have none. */
export function claimJson({ wallet, rank, minSign, maxSign, proof }: AirdropClaim): string {
  const hashes = proof.length === 0 ? '' : `"${proof.join('","')}"`;
  return `{"wallet":"${wallet}","rank":${rank},"minSign":${minSign},"maxSign":${maxSign},"proof":[${hashes}]}`;
}

/** Refuses a folder that holds anything: the proofs of a committed root must never be lost. */
export function checkAirdropFolder(folder: string): void {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new InputError(`${folder} is not an empty folder. Choose a new one for the proofs.`);
  }
}

/** Writes `airdrop.json` and the claim files. The folder appears complete or not at all. */
export async function writeAirdrop(folder: string, airdrop: RankedAirdrop): Promise<void> {
  checkAirdropFolder(folder);
  const shards = new Map<string, number[]>();
  for (const [at, wallet] of airdrop.wallets.entries()) {
    const ranks = shards.get(wallet.slice(-2)) ?? [];
    shards.set(wallet.slice(-2), ranks);
    ranks.push(at + 1);
  }

  const draft = `${resolve(folder)}.${process.pid}.partial`;
  try {
    await mkdir(join(draft, 'claims'), { recursive: true });
    const queue = shards.entries();
    const writeShards = async (): Promise<void> => {
      for (const [ending, ranks] of queue) {
        const lines = ranks.map((rank) => `${claimJson(airdrop.claimAt(rank))}\n`);
        await writeFile(join(draft, shardOf(ending)), lines.join(''));
      }
    };
    // All have ended before a failure removes the draft.
    const writers = await Promise.allSettled(Array.from({ length: WRITERS }, writeShards));
    for (const writer of writers) if (writer.status === 'rejected') throw writer.reason;
    const index = { version: VERSION, root: airdrop.root, count: airdrop.wallets.length };
    await writeFile(join(draft, INDEX), `${JSON.stringify(index, null, 2)}\n`);
    await rename(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

export function airdropInMemory(root: string, claims: readonly AirdropClaim[]): AirdropProofs {
  const byWallet = new Map(claims.map((claim) => [claim.wallet, claim]));
  return { root, claimOf: (wallet) => Promise.resolve(byWallet.get(wallet)) };
}

/** Opens what `trine snapshot` made: a folder from `--out`, or a file saved from `--json`. */
export async function openAirdrop(path: string): Promise<AirdropProofs> {
  const { root, claims, folder } = await readIndex(path);
  if (claims) return airdropInMemory(root, claims);
  return { root, claimOf: (wallet) => findClaim(folder, wallet) };
}

export function isAirdrop(path: string): Promise<boolean> {
  return readIndex(path).then(
    () => true,
    () => false,
  );
}

/** Every wallet of such an airdrop, by rank. It may be a stranger's, so each claim is checked. */
export async function readAirdropRanking(path: string): Promise<Address[]> {
  const { claims, folder } = await readIndex(path);
  const byRank = new Map<unknown, Address>();
  const seen = new Set<string>();
  const refuse = (problem: string): never => {
    throw new InputError(`The airdrop at ${path} ${problem}.`);
  };
  const enter = (claim: unknown): void => {
    const { wallet, rank } = { ...(claim as Partial<AirdropClaim>) };
    if (typeof wallet !== 'string' || !isAddress(wallet))
      return refuse('has a claim with no wallet');
    if (seen.has(wallet)) refuse(`has ${wallet} twice`);
    if (byRank.has(rank)) refuse(`has two wallets at rank ${Number(rank)}`);
    seen.add(wallet);
    byRank.set(rank, wallet);
  };

  claims?.forEach(enter);
  const shards = claims ? [] : await readdir(join(folder, 'claims')).catch(() => []);
  for (const shard of shards.filter((name) => /^\w+\.jsonl$/.test(name))) {
    const lines = (await readFile(join(folder, 'claims', shard), 'utf8')).split('\n');
    for (const line of lines.filter((it) => it.trim() !== '')) {
      enter(parseOr(line, () => refuse(`has a line that is not JSON in claims/${shard}`)));
    }
  }
  return Array.from(
    { length: Math.max(byRank.size, 1) },
    (_, at) => byRank.get(at + 1) ?? refuse(`lacks rank ${at + 1}`),
  );
}

function parseOr(json: string, refuse: () => never): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return refuse();
  }
}

/** `claims` is there if the file holds them, and otherwise they are in `folder`. */
async function readIndex(
  path: string,
): Promise<{ root: string; claims?: AirdropClaim[]; folder: string }> {
  let file = path;
  let index: { version?: unknown; root?: unknown; claims?: unknown };
  try {
    if ((await stat(path)).isDirectory()) file = join(path, INDEX);
    index = { ...(JSON.parse(decodeText(await readFile(file))) as object) };
  } catch (cause) {
    throw new InputError(`Cannot read the airdrop at ${file}: ${(cause as Error).message}`);
  }

  const { version, root } = index;
  const claims = Array.isArray(index.claims) ? (index.claims as AirdropClaim[]) : undefined;
  if (typeof root !== 'string' || (!claims && version !== VERSION)) {
    throw new InputError(`${file} is not an airdrop made by this version of \`trine snapshot\`.`);
  }
  return { root, claims, folder: dirname(file) };
}

async function findClaim(folder: string, wallet: Address): Promise<AirdropClaim | undefined> {
  const shard = join(folder, shardOf(wallet));
  if (!existsSync(shard)) return undefined;
  const lines = (await readFile(shard, 'utf8')).split('\n');
  const line = lines.find((candidate) => candidate.includes(`"${wallet}"`));
  return line === undefined ? undefined : (JSON.parse(line) as AirdropClaim);
}
