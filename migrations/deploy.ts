// `anchor migrate` loads this as CommonJS and passes it a web3.js provider. The migration itself is
// in app/deploy, is written for Kit, and reads settings.toml in this folder.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

interface AnchorProvider {
  readonly connection: { readonly rpcEndpoint: string };
}

module.exports = function deploy(provider: AnchorProvider): void {
  const root = join(__dirname, '..');
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', 'app/deploy/src/main.ts'], {
    cwd: root,
    stdio: 'inherit',
    // An RPC URL may hold a key, so it stays out of the command line.
    env: {
      ...process.env,
      INIT_CWD: root,
      TRINE_RPC_URL: provider.connection.rpcEndpoint,
      TRINE_KEYPAIR: process.env.ANCHOR_WALLET,
    },
  });
  if (status !== 0) process.exit(status ?? 1);
};
