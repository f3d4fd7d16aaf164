import {
  type Address,
  createDefaultRpcTransport,
  createSolanaRpcFromTransport,
  getProgramDerivedAddress,
  isSolanaError,
  type ReadonlyUint8Array,
  type Rpc,
  type RpcTransport,
  SOLANA_ERROR__RPC__TRANSPORT_HTTP_ERROR,
  type SolanaRpcApiMainnet,
} from '@solana/kit';
import { deployedGames, type Deployment } from './deployment';
import { InputError, SendError } from './errors';
import { type Game, GAME_TITLES } from './games';
import { sleep, withTimeout } from './wait';

export type TrineRpc = Rpc<SolanaRpcApiMainnet>;

export interface PriorityFee {
  /** The most to bid for one compute unit. 0 turns priority fees off. */
  readonly maxMicroLamports: bigint;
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
}

export interface TrineOptions {
  /** An HTTP endpoint, or a Kit RPC client. */
  readonly rpc: string | TrineRpc;
  readonly deployment: Deployment;
  /** Replaces the deployment's drand relays. */
  readonly relays?: readonly string[];
  readonly priorityFee?: PriorityFee;
  readonly confirmation?: Partial<Confirmation>;
}

const REQUEST_TIMEOUT_MS = 20_000;
const RETRY_AFTER_MS = [250, 1_000];

export function createTrine(options: TrineOptions): Trine {
  const { rpc, deployment } = options;
  return {
    rpc: typeof rpc === 'string' ? connectRpc(rpc) : rpc,
    deployment,
    relays: options.relays ?? deployment.relays,
    priorityFee: options.priorityFee ?? { maxMicroLamports: 100_000n },
    confirmation: {
      pollMs: deployment.cluster === 'local' ? 40 : 500,
      timeoutMs: 150_000,
      ...options.confirmation,
    },
  };
}

/** An RPC client that times out and retries. Its messages omit the URL, which may hold a key. */
export function connectRpc(url: string): TrineRpc {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new InputError('The RPC endpoint must be a URL that starts with http:// or https://.');
  }
  const send = createDefaultRpcTransport({ url });
  const transport: RpcTransport = async <T>(request: Parameters<RpcTransport>[0]) => {
    // The sender repeats a transaction itself, because it has to know when one may have left.
    const repeatable = (request.payload as { method?: string }).method !== 'sendTransaction';
    for (let attempt = 0; ; attempt++) {
      try {
        return await withTimeout(REQUEST_TIMEOUT_MS, request.signal, (signal) =>
          send<T>({ ...request, signal }),
        );
      } catch (error) {
        request.signal?.throwIfAborted();
        const status = isSolanaError(error, SOLANA_ERROR__RPC__TRANSPORT_HTTP_ERROR)
          ? error.context.statusCode
          : undefined;
        const passing = status === undefined || status === 429 || status >= 500;
        const pause = RETRY_AFTER_MS[attempt];
        if (!repeatable || !passing || pause === undefined) {
          const what = status ? `answered with HTTP ${status}` : 'cannot be reached';
          throw new SendError('rpc', `The RPC server ${what}. Try again in a moment.`);
        }
        await sleep(pause, request.signal);
      }
    }
  };
  return createSolanaRpcFromTransport(transport);
}

export function programOf(trine: Trine, game: Game): Address {
  const program = trine.deployment.programs[game];
  if (!program) throw new InputError(`${GAME_TITLES[game]} is not part of this deployment.`);
  return program;
}

/** The last argument of a generated instruction builder or PDA finder, for this deployment. */
export function inProgram(trine: Trine, game: Game): { programAddress: Address } {
  return { programAddress: programOf(trine, game) };
}

export function gameOf(trine: Trine, program: string): Game | undefined {
  return deployedGames(trine.deployment).find((game) => programOf(trine, game) === program);
}

/** A PDA of a game's program. A string seed is taken as UTF-8 text. */
export async function findAddress(
  trine: Trine,
  game: Game,
  ...seeds: (string | ReadonlyUint8Array)[]
): Promise<Address> {
  const [address] = await getProgramDerivedAddress({ ...inProgram(trine, game), seeds });
  return address;
}
