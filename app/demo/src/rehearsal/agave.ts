// Agave's own solana-test-validator, as the rehearsal's chain.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { type Address, createSolanaRpc, lamports } from '@solana/kit';
import { inCheckout } from '@trine/node';
import { chainTime, connectRpc, METADATA_PROGRAM_ADDRESS, solBalance } from '@trine/sdk';
import type { ChainProgram, LocalChain } from '../chain';
import { until } from '../until';

export type RehearsalChain = Pick<LocalChain, 'rpcUrl' | 'rpc' | 'giveSol' | 'skipTime' | 'stop'>;

/** `cargo xtask rehearse --agave` gives it a network of its own, so every port is free. */
const RPC_URL = 'http://127.0.0.1:8899';
const LEDGER = 'target/ledger';
const START_TIMEOUT_MS = 600_000;

/** SIMD-0437's second step, which is mainnet's rate of rent. */
const RENT = { feature: '61BtM7BkDEE8Yq5fskEVAQT9mYA8qCejJWoLe5apqg81', lamportsPerByte: 5_080n };
/** What an account is charged for beyond its data. */
const ACCOUNT_OVERHEAD_BYTES = 128n;
const SLOTS_PER_EPOCH = 64;

export async function startAgave(
  binary: string,
  mint: Address,
  programs: readonly ChainProgram[],
): Promise<RehearsalChain> {
  const metadata = { address: METADATA_PROGRAM_ADDRESS, file: 'outside/token_metadata.so' };
  const flags = [
    ...['--quiet', '--reset', '--ledger', LEDGER, '--limit-ledger-size', '10000000'],
    ...['--bind-address', '127.0.0.1', '--mint', mint],
    ...[metadata, ...programs].flatMap(({ address, file }) => [
      '--bpf-program',
      address,
      inCheckout('target/deploy', file),
    ]),
    ...(await mainnetRentFlags()),
  ];
  console.log('\n$ solana-test-validator');
  const child = spawn(binary, flags, {
    cwd: inCheckout(),
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  const ended = once(child, 'close');
  const stop = async (): Promise<void> => {
    child.kill('SIGKILL');
    await ended;
  };
  const direct = createSolanaRpc(RPC_URL);
  const rpc = connectRpc(RPC_URL);

  const hasMainnetRent = async (): Promise<boolean> => {
    const running = child.exitCode === null && child.signalCode === null;
    assert.ok(running, `The validator stopped. See ${inCheckout(LEDGER, 'validator.log')}.`);
    const rent = await direct
      .getMinimumBalanceForRentExemption(0n, { commitment: 'finalized' })
      .send()
      .catch(() => undefined);
    return rent === ACCOUNT_OVERHEAD_BYTES * RENT.lamportsPerByte;
  };
  try {
    await until("the validator, with mainnet's rent", hasMainnetRent, START_TIMEOUT_MS);
    const version = (await rpc.getVersion().send())['solana-core'];
    console.log(
      `Agave ${version} is running, with rent at ${RENT.lamportsPerByte} lamports a byte.`,
    );
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    rpcUrl: RPC_URL,
    rpc,
    stop,
    async giveSol(wallet, amount) {
      const before = await solBalance({ rpc }, wallet);
      await direct.requestAirdrop(wallet, lamports(amount)).send();
      await until('the airdrop', async () => (await solBalance({ rpc }, wallet)) > before);
    },
    /** This clock cannot be moved, so it is waited for. */
    async skipTime(seconds) {
      const target = (await chainTime({ rpc })) + BigInt(seconds);
      const reached = async (): Promise<bigint | false> => {
        const now = await chainTime({ rpc });
        return now >= target && now;
      };
      return until("the chain's clock", reached, START_TIMEOUT_MS);
    },
  };
}

/**
 * No flag sets rent, and a feature that is active from genesis does not change it. So this one
 * starts as proposed, and the validator activates it when its first, short epoch ends.
 */
async function mainnetRentFlags(): Promise<string[]> {
  const file = inCheckout('target/rent-feature.json');
  const notYetActivated = Buffer.alloc(9);
  const account = {
    lamports: 1_000_000_000,
    data: [notYetActivated.toString('base64'), 'base64'],
    owner: 'Feature111111111111111111111111111111111111',
    executable: false,
    rentEpoch: 0,
    space: notYetActivated.length,
  };
  await writeFile(file, JSON.stringify({ pubkey: RENT.feature, account }));
  return [
    ...['--deactivate-feature', RENT.feature, '--account', RENT.feature, file],
    ...['--slots-per-epoch', `${SLOTS_PER_EPOCH}`],
  ];
}
