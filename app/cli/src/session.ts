import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

import { type Address, createNoopSigner, type TransactionSigner } from '@solana/kit';
import { identifyCluster } from '@trine/deploy';
import {
  inCheckout,
  readDeploymentFile,
  readKeypairFile,
  redactor,
  RpcPool,
  splitList,
} from '@trine/node';
import {
  type Action,
  type Cluster,
  createTrine,
  deployedGames,
  type Deployment,
  formatCost,
  type Game,
  InputError,
  programOf,
  recoverDeployment,
  type Recovery,
  type Trine,
  type TrineRpc,
} from '@trine/sdk';

import { printable, type Terminal, toJson } from './terminal';
import { unsignedTransaction } from './unsigned';

export interface GlobalOptions {
  readonly json?: boolean;
  readonly dryRun?: boolean;
  readonly local?: boolean;
  readonly deployment?: string;
  readonly url?: string;
  readonly keypair?: string;
  readonly unsigned?: Address;
}

export interface Endpoint {
  readonly rpc: TrineRpc;
  readonly cluster: Cluster;
}

/** Where `cargo xtask play` leaves what is needed to reach its chain. */
const PLAY_FOLDER = inCheckout('target/play');

/** One run of the command: its options, its connection and its output. */
export class Session {
  /** A command that reports a problem, and is not itself in error, sets this. */
  exitCode = 0;
  #trine: Promise<Trine> | undefined;
  #endpoint: Promise<Endpoint> | undefined;

  constructor(
    readonly terminal: Terminal,
    private readonly readOptions: () => GlobalOptions,
  ) {}

  get options(): GlobalOptions & { readonly dryRun: boolean } {
    const options = this.readOptions();
    return { ...options, dryRun: options.dryRun === true || options.unsigned !== undefined };
  }

  path(file: string): string {
    return resolve(this.terminal.cwd, file);
  }

  /** Prints `data` as one line under `--json`, and `text` otherwise. */
  print(data: object, text: string): void {
    this.terminal.stdout.write(`${this.options.json ? toJson(data) : printable(text)}\n`);
  }

  /** A remark on standard error, which leaves the output fit for a pipe. */
  note(text: string): void {
    const hide = redactor(splitList(this.#setting('url', 'TRINE_RPC_URL')));
    this.terminal.stderr.write(`${printable(hide(text))}\n`);
  }

  trine(): Promise<Trine> {
    return (this.#trine ??= this.#connect());
  }

  /** As `trine`, but with no deployment file it finds the games on the chain. */
  async playersTrine(clues: Pick<Recovery, 'wallet' | 'programs' | 'market'>): Promise<Trine> {
    if (!clues.programs && !clues.market && (await this.hasDeployment())) return this.trine();
    const { rpc } = await this.endpoint();
    return this.adopt(await recoverDeployment({ rpc, ...clues }));
  }

  /** Goes on with a deployment that was read from the chain. */
  async adopt(found: Deployment): Promise<Trine> {
    const { rpc, cluster } = await this.endpoint();
    const trine = createTrine({ rpc, deployment: { ...found, cluster }, relays: this.#relays() });
    this.#trine = Promise.resolve(trine);
    return trine;
  }

  /** Whether a deployment file was named, or is in its usual place. */
  async hasDeployment(): Promise<boolean> {
    const { cluster } = await this.endpoint();
    return this.#namedDeployment() !== undefined || existsSync(usualDeployment(cluster));
  }

  endpoint(): Promise<Endpoint> {
    return (this.#endpoint ??= this.rpcUrls().then(async (urls) => {
      const rpc = new RpcPool(urls).client();
      return { rpc, cluster: await identifyCluster(rpc, urls[0]) };
    }));
  }

  async rpcUrls(): Promise<[string, ...string[]]> {
    const given = this.options.local
      ? await readFile(join(PLAY_FOLDER, 'rpc-url'), 'utf8').catch(() => {
          throw new InputError('--local needs a running `cargo xtask play`.');
        })
      : this.#setting('url', 'TRINE_RPC_URL');
    const [first, ...rest] = splitList(given);
    if (first !== undefined) return [first, ...rest];
    throw new InputError(
      'Name the cluster with --url or TRINE_RPC_URL. For the chain of `cargo xtask play`, add --local.',
    );
  }

  /** The one game that was named, or every deployed game. */
  async games(game: Game | 'all' = 'all'): Promise<Game[]> {
    const trine = await this.trine();
    if (game === 'all') return deployedGames(trine.deployment);
    programOf(trine, game);
    return [game];
  }

  async signer(): Promise<TransactionSigner> {
    const { unsigned, local } = this.options;
    if (unsigned) return createNoopSigner(unsigned);
    const fallback = local
      ? join(PLAY_FOLDER, 'authority-keypair.json')
      : join(homedir(), '.config', 'solana', 'id.json');
    const file = this.#setting('keypair', 'TRINE_KEYPAIR') ?? fallback;
    return readKeypairFile(file, '--keypair', this.terminal.cwd);
  }

  /** Sends an action or, in a dry run, only simulates it. Either way, prints what came of it. */
  async submit(
    action: Action,
    facts: Readonly<Record<string, unknown>> = {},
    details = '',
  ): Promise<void> {
    const { dryRun, unsigned } = this.options;
    const cost = await action.cost();
    const transaction = unsigned && (await unsignedTransaction(await this.trine(), action));
    const signature = dryRun ? undefined : (await action.send()).signature;
    const tokens = cost.tokens.map(({ token, amount }) => ({ symbol: token.symbol, amount }));
    const { lamports, computeUnits } = cost;
    const lines = [
      `${dryRun ? 'Dry run, nothing sent' : 'Done'}: ${action.label}. The signer ${formatCost(cost)}.`,
      details,
      signature && `Signature: ${signature}`,
      transaction && `Unsigned transaction, in base58: ${transaction}`,
    ];
    this.print(
      {
        action: action.label,
        dryRun,
        signature,
        transaction,
        cost: { lamports, computeUnits, tokens },
        ...facts,
      },
      lines.filter(Boolean).join('\n'),
    );
  }

  /** With `--local` the environment is ignored, since it may name a live cluster. */
  #setting(option: 'url' | 'keypair' | 'deployment', variable: string): string | undefined {
    const { local, [option]: given } = this.options;
    return given ?? ((!local && this.terminal.env[variable]) || undefined);
  }

  #namedDeployment(): string | undefined {
    if (this.options.local) return join(PLAY_FOLDER, 'deployment.json');
    return this.#setting('deployment', 'TRINE_DEPLOYMENT');
  }

  #relays(): string[] | undefined {
    const relays = splitList(this.options.local ? undefined : this.terminal.env.TRINE_RELAYS);
    return relays.length > 0 ? relays : undefined;
  }

  async #connect(): Promise<Trine> {
    const { rpc, cluster } = await this.endpoint();
    const file = this.#namedDeployment() ?? usualDeployment(cluster);
    const deployment = await readDeploymentFile(this.path(file));
    // A private cluster or a local chain may be reached under several names; a public one is itself.
    const isPublic = (name: Cluster): boolean => name !== 'local' && name !== 'custom';
    if (cluster !== deployment.cluster && (isPublic(cluster) || isPublic(deployment.cluster))) {
      throw new InputError(
        `The deployment is on ${deployment.cluster}, and the RPC endpoint is on ${cluster}.`,
      );
    }
    return createTrine({ rpc, deployment, relays: this.#relays() });
  }
}

function usualDeployment(cluster: Cluster): string {
  return inCheckout(`deployments/${cluster}.json`);
}
