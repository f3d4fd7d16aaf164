import { describeError } from '@trine/node';
import { RefusalError, TrineError } from '@trine/sdk';
import { Command, CommanderError, Option } from 'commander';

import manifest from '../package.json' with { type: 'json' };
import { parseAddress } from './arguments';
import { COMMANDS } from './commands';
import { EXIT_FAILED, EXIT_USAGE } from './exit-codes';
import { type GlobalOptions, Session } from './session';
import { type Terminal, toJson } from './terminal';

/** Runs `trine` and returns its exit code. A failure is reported on standard error only. */
export async function runCli(args: readonly string[], terminal: Terminal): Promise<number> {
  const local = new Option('--local', 'use the chain and the authority of `cargo xtask play`');
  const unsigned = new Option(
    '--unsigned <address>',
    'a dry run as this signer, which prints the transaction for a multisig',
  );
  const trine = new Command('trine')
    .description("Operate a deployment's games.")
    .version(manifest.version)
    .option('--json', 'print JSON')
    .option('--dry-run', 'simulate, and send and write nothing')
    .option('-d, --deployment <file>', 'the file that the migration wrote (env: TRINE_DEPLOYMENT)')
    .option('-u, --url <rpc-url>', 'the RPC endpoint (env: TRINE_RPC_URL)')
    .option('-k, --keypair <file>', "the signer (env: TRINE_KEYPAIR; default: Solana's id.json)")
    .addOption(local.conflicts(['deployment', 'url']))
    .addOption(unsigned.argParser(parseAddress).conflicts('keypair'))
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help for usage.')
    .exitOverride();
  const session = new Session(terminal, () => trine.opts<GlobalOptions>());
  trine.configureOutput({
    writeOut: (text) => terminal.stdout.write(text),
    writeErr: (text) => terminal.stderr.write(text),
  });
  for (const register of COMMANDS) register(trine, session);

  try {
    await trine.parseAsync(args, { from: 'user' });
    return session.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
    const known = error instanceof TrineError;
    const message = known ? error.message : describeError(error);
    const reason = error instanceof RefusalError ? error.reason : undefined;
    const report = { error: message, kind: known ? error.kind : 'failed', reason };
    session.note(session.options.json ? toJson(report) : `error: ${message}`);
    return EXIT_FAILED;
  }
}
