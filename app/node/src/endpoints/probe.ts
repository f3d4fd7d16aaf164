import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

import { type Address, getAddressDecoder, getBase58Decoder, type Signature } from '@solana/kit';
import {
  isUnsupported,
  messageOf,
  TOKEN_PROGRAM_ADDRESS,
  TrineError,
  type TrineRpc,
} from '@trine/sdk';
import { MAX_ACCOUNTS, MAX_LAG_SLOTS, RpcPool } from '@trine/sdk/rpc';

export interface EndpointProbe {
  /** `RPC 1` and so on. */
  readonly name: string;
  /** `undefined` if the endpoint cannot be reached. */
  readonly genesisHash: string | undefined;
  /** What must be put right before launch. */
  readonly problems: readonly string[];
  /** What Trine works around. */
  readonly notes: readonly string[];
}

interface Trial {
  readonly what: string;
  /** What cannot work unless some endpoint passes. Without it, Trine has another way. */
  readonly neededFor?: string;
  call(rpc: TrineRpc): { send(): Promise<unknown> };
}

interface Findings {
  readonly name: string;
  readonly pool: RpcPool;
  readonly genesisHash?: string;
  readonly slot?: bigint;
  readonly problems: string[];
  readonly lacks: Trial[];
}

const SLOT_POLL_MS = 400;

/**
 * Tries on each endpoint what the games need of it. `programs` are the games' own, since a node can
 * leave one program out of its index. An endpoint has stopped if its slot stands for `stallMs`.
 */
export async function probeEndpoints(
  urls: readonly string[],
  programs: readonly Address[] = [],
  stallMs = 5_000,
): Promise<EndpointProbe[]> {
  const pools = urls.map(
    (url, place) => new RpcPool([url], { nameOf: () => `RPC ${place + 1}`, timeoutMs: 10_000 }),
  );
  const trials = trialsFor(programs);
  const all = await Promise.all(pools.map((pool) => examine(pool, trials, stallMs)));
  const first = all.find(({ genesisHash }) => genesisHash !== undefined);
  const peers = all.filter(({ genesisHash }) => first && genesisHash === first.genesisHash);

  return all.map((findings) => {
    const { name, pool, genesisHash, slot, lacks } = findings;
    const problems = [...findings.problems];
    const notes: string[] = [];
    if (genesisHash === undefined) return { name, genesisHash, problems, notes };
    const lag = Math.max(0, ...peers.map((it) => Number((it.slot ?? 0n) - (slot ?? 0n))));
    if (!peers.includes(findings)) {
      problems.push(`${name} is on another cluster than ${first?.name}. Remove one of them.`);
    } else if (problems.length === 0 && lag > MAX_LAG_SLOTS) {
      problems.push(`${name} is ${lag} slots behind another endpoint. Replace it.`);
    }
    for (const trial of lacks) {
      const { what, neededFor } = trial;
      if (!neededFor) notes.push(`${name} lacks ${what}, which Trine can do without.`);
      else if (peers.some((it) => it.problems.length === 0 && !it.lacks.includes(trial))) {
        notes.push(`${name} lacks ${what}, so another endpoint serves that.`);
      } else problems.push(`${name} lacks ${what}, for ${neededFor}. Add an endpoint that has it.`);
    }
    const [{ maxAccounts = MAX_ACCOUNTS, budget = null } = {}] = pool.report();
    if (maxAccounts < MAX_ACCOUNTS) {
      notes.push(`${name} caps a batch, so it is asked for ${maxAccounts} accounts at a time.`);
    }
    if (budget === null) {
      notes.push(
        `${name} has no budget. If its plan allows 10 calls a second, add #budget=10 to its URL.`,
      );
    }
    return { name, genesisHash, problems, notes };
  });
}

async function examine(
  pool: RpcPool,
  trials: readonly Trial[],
  stallMs: number,
): Promise<Findings> {
  const rpc = pool.client();
  const name = pool.report()[0]?.name ?? '';
  const findings: Findings = { name, pool, problems: [], lacks: [] };
  const failed = (error: unknown): void => {
    const what = error instanceof Error && error.cause ? error.cause : error;
    findings.problems.push(`${messageOf(what)} Check the URL of ${name} and its key.`);
  };
  let genesisHash: string | undefined;
  let slot: bigint | undefined;
  try {
    genesisHash = await rpc.getGenesisHash().send();
    const readSlot = (): Promise<bigint> => rpc.getSlot({ commitment: 'confirmed' }).send();
    const before = (slot = await readSlot());
    for (const trial of trials) {
      // Any other refusal of these made-up arguments still shows that the method is there.
      await trial
        .call(rpc)
        .send()
        .catch((error: unknown) => {
          if (isUnsupported(error)) findings.lacks.push(trial);
          else if (error instanceof TrineError) throw error;
        });
    }
    for (let waitedMs = 0; (await readSlot()) === before; waitedMs += SLOT_POLL_MS) {
      if (waitedMs >= stallMs) {
        findings.problems.push(`${name} has stopped following the chain. Replace it.`);
        break;
      }
      await sleep(SLOT_POLL_MS);
    }
  } catch (error) {
    failed(error);
  }
  return { ...findings, genesisHash, slot };
}

function trialsFor(programs: readonly Address[]): Trial[] {
  const unused = (): Address => getAddressDecoder().decode(randomBytes(32));
  const signature = getBase58Decoder().decode(randomBytes(64)) as Signature;
  const base64 = { commitment: 'confirmed', encoding: 'base64' } as const;
  const history = 'histories and "Check this result"';
  return [
    {
      what: 'getMultipleAccounts',
      neededFor: 'every read',
      call: (rpc) => rpc.getMultipleAccounts(Array.from({ length: MAX_ACCOUNTS }, unused), base64),
    },
    ...(programs.length > 0 ? programs : [undefined]).map((program): Trial => ({
      what: program ? `getProgramAccounts on ${program}` : 'getProgramAccounts',
      neededFor: 'the keeper and every list',
      call: (rpc) =>
        rpc.getProgramAccounts(program ?? unused(), { ...base64, filters: [{ dataSize: 1n }] }),
    })),
    {
      what: 'getTokenAccountsByOwner',
      neededFor: "a wallet's NFTs",
      call: (rpc) =>
        rpc.getTokenAccountsByOwner(unused(), { programId: TOKEN_PROGRAM_ADDRESS }, base64),
    },
    {
      what: 'getSignaturesForAddress',
      neededFor: history,
      call: (rpc) => rpc.getSignaturesForAddress(unused(), { limit: 1 }),
    },
    {
      what: 'getTransaction',
      neededFor: history,
      call: (rpc) =>
        rpc.getTransaction(signature, { ...base64, maxSupportedTransactionVersion: 1 }),
    },
    { what: 'getTokenLargestAccounts', call: (rpc) => rpc.getTokenLargestAccounts(unused()) },
    { what: 'getRecentPrioritizationFees', call: (rpc) => rpc.getRecentPrioritizationFees() },
  ];
}
