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
  formatCost,
  type Game,
  InputError,
  programOf,
  type Trine,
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

/** Where `cargo xtask play` leaves what is needed to reach its chain. */
const PLAY_FOLDER = inCheckout('target/play');

/** One run of the command: its options, its connection and its output. */
export class Session {
  /** A command that reports a problem, and is not itself in error, sets this. */
  exitCode = 0;
  #trine: Promise<Trine> | undefined;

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

  /** The one game that was named, or every deployed game. */
  async games(game: Game | undefined): Promise<Game[]> {
    const trine = await this.trine();
    if (game) programOf(trine, game);
    return game ? [game] : deployedGames(trine.deployment);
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

  async #connect(): Promise<Trine> {
    let file = this.#setting('deployment', 'TRINE_DEPLOYMENT');
    let url = this.#setting('url', 'TRINE_RPC_URL');
    if (this.options.local) {
      file = join(PLAY_FOLDER, 'deployment.json');
      url = await readFile(join(PLAY_FOLDER, 'rpc-url'), 'utf8').catch(() => {
        throw new InputError('--local needs a running `cargo xtask play`.');
      });
    }
    const urls = splitList(url);
    if (urls[0] === undefined) {
      throw new InputError(
        'Name the cluster with --url or TRINE_RPC_URL. For the chain of `cargo xtask play`, add --local.',
      );
    }
    const rpc = new RpcPool(urls).client();
    const cluster = await identifyCluster(rpc, urls[0]);
    const deployment = await readDeploymentFile(
      this.path(file ?? inCheckout(`deployments/${cluster}.json`)),
    );
    // A private cluster or a local chain may be reached under several names; a public one is itself.
    const isPublic = (name: Cluster): boolean => name !== 'local' && name !== 'custom';
    if (cluster !== deployment.cluster && (isPublic(cluster) || isPublic(deployment.cluster))) {
      throw new InputError(
        `The deployment is on ${deployment.cluster}, and the RPC endpoint is on ${cluster}.`,
      );
    }
    const relays = splitList(this.options.local ? undefined : this.terminal.env.TRINE_RELAYS);
    return createTrine({ rpc, deployment, relays: relays.length > 0 ? relays : undefined });
  }
}
