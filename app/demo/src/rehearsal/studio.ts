import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { KeyPairSigner } from '@solana/kit';
import { inCheckout, readKeypairFile } from '@trine/node';

type Variables = Readonly<Record<string, string>>;

/** A studio's terminal, in its clone, with every tool pointed at one chain and one wallet. */
export class Studio {
  readonly #env: NodeJS.ProcessEnv;

  constructor(
    private readonly anchorFile: string,
    private readonly rpcUrl: string,
  ) {
    // Whoever rehearses may have a live cluster's endpoint and keys in their environment.
    // npm passes on its `--silent`, which would hide why a script failed.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(TRINE|ANCHOR|npm)_/.test(name),
    );
    const own = { TRINE_RPC_URL: rpcUrl, TRINE_KEYPAIR: keyFile('authority') };
    this.#env = { ...Object.fromEntries(inherited), ...own };
  }

  async newKey(name: string): Promise<KeyPairSigner> {
    const flags = ['--no-passphrase', '--silent', '--outfile', keyFile(name)];
    await this.#run(this.anchorFile, ['keygen', 'new', ...flags]);
    return readKeypairFile(keyFile(name), name, inCheckout());
  }

  /** Runs the Anchor CLI, shows its output and returns it. */
  async anchor(args: readonly string[], variables: Variables = {}): Promise<string> {
    console.log(`\n$ anchor ${args.join(' ')}`);
    const provider = ['--provider.cluster', this.rpcUrl, '--provider.wallet', keyFile('authority')];
    const output = await this.#run(this.anchorFile, [...provider, ...args], variables);
    console.log(output.trim());
    return output;
  }

  async trine(args: readonly string[], variables: Variables = {}): Promise<string> {
    console.log(`\n$ trine ${args.join(' ')}`);
    const output = await this.#run('npm', ['run', '--silent', 'cli', '--', ...args], variables);
    console.log(output.trim());
    return output;
  }

  /** What `npm run serve` runs, with no npm between it and the signal that stops it. */
  serve(variables: Variables): ChildProcess {
    console.log('\n$ npm run serve');
    return spawn(process.execPath, ['--import', 'tsx', 'app/server/src/main.ts', 'serve'], {
      cwd: inCheckout(),
      env: { ...this.#env, ...variables },
      stdio: ['ignore', 'inherit', 'inherit'],
    });
  }

  async #run(program: string, args: string[], variables: Variables = {}): Promise<string> {
    const env = { ...this.#env, ...variables };
    const child = spawn(program, args, {
      cwd: inCheckout(),
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
    if (child.exitCode !== 0) throw new Error(`${program} ${args.join(' ')} failed.\n${output}`);
    return output;
  }
}

export function keyFile(name: string): string {
  return inCheckout(`target/${name}-keypair.json`);
}
