import {
  type Address,
  type ReadonlyUint8Array,
  type Rpc,
  type SolanaRpcApiMainnet,
} from '@solana/kit';
import { type Deployment, programAddress } from './deployment';
import { derive } from './derive';
import { InputError } from './errors';
import { type Game, isGame } from './games';
import { connectIndex } from './indexed/http';
import type { AccountSource } from './indexed/source';
import { type Program, PROGRAM_TITLES, PROGRAMS } from './programs';
import { lastWrite, seeingOwnWrites } from './rpc/own-writes';
import { RpcPool } from './rpc/pool';

export type TrineRpc = Rpc<SolanaRpcApiMainnet>;

export interface PriorityFee {
  /** The most to bid for one compute unit. 0 turns priority fees off. */
  readonly maxMicroLamports: bigint;
  /** The least to bid. By default 10,000 on a public cluster, and 0 on the local chain. */
  readonly minMicroLamports?: bigint;
}

export interface Confirmation {
  readonly pollMs: number;
  /** How long to wait for a verdict before giving up with an `unconfirmed` error. */
  readonly timeoutMs: number;
}

/** A connection to one deployment. The SDK's functions take it first. */
export interface Trine {
  readonly rpc: TrineRpc;
  readonly deployment: Deployment;
  readonly relays: readonly string[];
  readonly priorityFee: PriorityFee;
  readonly confirmation: Confirmation;
  /** Answers the readers' scans, once it has reached this connection's last transaction. */
  readonly index?: AccountSource;
  /** Set by `readIndexed`: single accounts and the clock come from the index too. */
  readonly indexFirst?: boolean;
}

export interface TrineOptions {
  /** An HTTP endpoint, several in order of preference, or a Kit RPC client. */
  readonly rpc: string | readonly string[] | TrineRpc;
  readonly deployment: Deployment;
  /** Replaces the deployment's drand relays. */
  readonly relays?: readonly string[];
  readonly priorityFee?: PriorityFee;
  readonly confirmation?: Partial<Confirmation>;
  /** The URL of a Trine server, whose index then answers the readers' scans. */
  readonly index?: string | AccountSource;
}

const REQUEST_TIMEOUT_MS = 20_000;
/** A person is waiting, so an endpoint that failed is soon tried again. */
const BACKOFF = { firstMs: 400, maxMs: 2_000 };

export function createTrine(options: TrineOptions): Trine {
  const { deployment } = options;
  const rpc = isUrls(options.rpc) ? connectRpc(options.rpc) : seeingOwnWrites(options.rpc);
  const index =
    typeof options.index === 'string'
      ? connectIndex({ url: options.index, deployment, floor: () => lastWrite({ rpc }) })
      : options.index;
  return {
    rpc,
    deployment,
    relays: options.relays ?? deployment.relays,
    priorityFee: options.priorityFee ?? { maxMicroLamports: 100_000n },
    confirmation: {
      pollMs: deployment.cluster === 'local' ? 40 : 500,
      timeoutMs: 150_000,
      ...options.confirmation,
    },
    ...(index && { index }),
  };
}

/**
 * An RPC client over one endpoint, or several in order of preference. It times out, retries and
 * fails over, and its reads see what it has confirmed. Its messages omit the URLs, which may hold keys.
 */
export function connectRpc(url: string | readonly string[]): TrineRpc {
  const urls = [url].flat();
  const nameOf = urls.length === 1 ? (): string => 'The RPC server' : undefined;
  return new RpcPool(urls, { timeoutMs: REQUEST_TIMEOUT_MS, backoff: BACKOFF, nameOf }).client();
}

function isUrls(rpc: TrineOptions['rpc']): rpc is string | readonly string[] {
  return typeof rpc === 'string' || Array.isArray(rpc);
}

export function programOf(trine: Trine, program: Program): Address {
  const address = programAddress(trine.deployment, program);
  if (!address) throw new InputError(`${PROGRAM_TITLES[program]} is not part of this deployment.`);
  return address;
}

/** The last argument of a generated instruction builder or PDA finder, for this deployment. */
export function inProgram(trine: Trine, program: Program): { programAddress: Address } {
  return { programAddress: programOf(trine, program) };
}

/** Which of the deployment's programs has this address. */
export function programAt(trine: Trine, address: string): Program | undefined {
  return PROGRAMS.find((program) => programAddress(trine.deployment, program) === address);
}

export function gameOf(trine: Trine, program: string): Game | undefined {
  const found = programAt(trine, program);
  return isGame(found) ? found : undefined;
}

/** A PDA of one of the programs. A string seed is taken as UTF-8 text. */
export async function findAddress(
  trine: Trine,
  program: Program,
  ...seeds: (string | ReadonlyUint8Array)[]
): Promise<Address> {
  return derive(programOf(trine, program), seeds);
}
