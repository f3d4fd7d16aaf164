import type { KeyPairSigner } from '@solana/kit';
import type { Db } from '@trine/index';
import { describeError, type Environment, readKeypairFile } from '@trine/node';
import { InputError, parseAmount, SOL_DECIMALS } from '@trine/sdk';

import type { Budgets } from './ledger';

export interface SponsorOptions extends Partial<Budgets> {
  /** A key for nothing else. */
  readonly signer: KeyPairSigner;
  /** Servers that share a key must share a database. */
  readonly database: () => Promise<Db>;
  readonly dayLamports: bigint;
  readonly maxTopUpLamports?: bigint;
  readonly maxMicroLamports?: bigint;
}

export type Limits = Required<Omit<SponsorOptions, 'signer' | 'database'>>;

/** A new pass and a first day in all three games must fit in `playerLamports`. */
export function limitsOf(options: SponsorOptions): Limits {
  const playerLamports = options.playerLamports ?? 200_000_000n;
  return {
    dayLamports: options.dayLamports,
    playerLamports,
    clientLamports: options.clientLamports ?? 3n * playerLamports,
    maxTopUpLamports: options.maxTopUpLamports ?? 60_000_000n,
    maxMicroLamports: options.maxMicroLamports ?? 100_000n,
  };
}

const KEY = 'TRINE_SPONSOR_KEYPAIR';
const DAY = 'TRINE_SPONSOR_SOL_PER_DAY';

/** The sponsor is off unless it has both a key and a daily budget. One without the other is a mistake. */
export async function sponsorFrom(
  env: Environment,
  database: SponsorOptions['database'] | undefined,
): Promise<SponsorOptions | undefined> {
  const [file, dayLamports] = [env.optional(KEY), solIn(env, DAY)];
  if (dayLamports === 0n || (file === undefined && dayLamports === undefined)) return undefined;
  if (file === undefined) throw new InputError(`Set ${KEY} to the sponsor's key, or unset ${DAY}.`);
  if (dayLamports === undefined) {
    throw new InputError(`Set ${DAY} to the most that the sponsor may spend, or unset ${KEY}.`);
  }
  if (!database) {
    throw new InputError(`The sponsor keeps its budget in the index's database, which is off.`);
  }
  const signer = await readKeypairFile(file, KEY, env.cwd);
  for (const other of ['TRINE_KEEPER_KEYPAIR', 'TRINE_FAUCET_KEYPAIR']) {
    const path = env.optional(other);
    if (path && (await readKeypairFile(path, other, env.cwd)).address === signer.address) {
      throw new InputError(`${KEY} and ${other} are the same key. Give the sponsor its own.`);
    }
  }
  return {
    signer,
    database,
    dayLamports,
    playerLamports: solIn(env, 'TRINE_SPONSOR_SOL_PER_PASS'),
    clientLamports: solIn(env, 'TRINE_SPONSOR_SOL_PER_CLIENT'),
    maxTopUpLamports: solIn(env, 'TRINE_SPONSOR_SOL_PER_TOP_UP'),
    maxMicroLamports: BigInt(env.integer('TRINE_MAX_PRIORITY_FEE', 100_000, 0, 1_000_000_000)),
  };
}

function solIn(env: Environment, name: string): bigint | undefined {
  const sol = env.optional(name);
  try {
    return sol === undefined ? undefined : parseAmount(sol, SOL_DECIMALS);
  } catch (error) {
    throw new InputError(`${name} must be an amount of SOL. ${describeError(error)}`);
  }
}
