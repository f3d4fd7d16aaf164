import { stat } from 'node:fs/promises';

import { type Address, unwrapOption } from '@solana/kit';
import { type Environment, readKeypairFile } from '@trine/node';
import { fetchMint, formatSol, solBalance, type Trine } from '@trine/sdk';

import { attempt, type Finding, type Launch, ok, problem, warning } from './finding';

const [KEEPER, FAUCET] = ['TRINE_KEEPER_KEYPAIR', 'TRINE_FAUCET_KEYPAIR'];
const LOW_BALANCE_LAMPORTS = 250_000_000n;
const OPEN_TO_OTHERS = 0o077;

/** The keys that sit on the server. */
export async function checkKeys(launch: Launch, env: Environment): Promise<Finding[]> {
  const { trine } = launch;
  const hasTestMints = Object.values(trine?.deployment.mints ?? {}).some(({ test }) => test);
  const keeper = await attempt(async () =>
    env.optional(KEEPER)
      ? (await checkKey(launch, env, KEEPER)).findings
      : [warning(`${KEEPER} is not set. Without a keeper, players settle their own draws.`)],
  );
  const faucet = await attempt(async () => {
    if (!env.optional(FAUCET)) {
      return hasTestMints ? [warning(`${FAUCET} is not set, so players get no test tokens.`)] : [];
    }
    if (trine && !hasTestMints) return [problem(`There are no test mints. Unset ${FAUCET}.`)];
    const { address, findings } = await checkKey(launch, env, FAUCET);
    return [...findings, ...(trine ? await checkMinting(trine, env, address) : [])];
  });
  return [...keeper, ...faucet];
}

async function checkKey(
  launch: Launch,
  env: Environment,
  name: string,
): Promise<{ address: Address; findings: Finding[] }> {
  const { address } = await readKeypairFile(env.optional(name) ?? '', name, env.cwd);
  const balance = await solBalance(launch, address);
  const holds = `${name} is ${address}, with ${formatSol(balance)}.`;
  const short = balance === 0n ? problem : warning;
  const findings = [
    balance < LOW_BALANCE_LAMPORTS ? short(`${holds} Send it about 1 SOL.`) : ok(holds),
  ];
  if (launch.authorities.includes(address)) {
    findings.push(problem(`${name} can govern or upgrade a game. Give the server another key.`));
  }
  if ((await stat(env.path(name) ?? '')).mode & OPEN_TO_OTHERS) {
    findings.push(warning(`Other users can open the file of ${name}. Run chmod 600 on it.`));
  }
  return { address, findings };
}

async function checkMinting(trine: Trine, env: Environment, faucet: Address): Promise<Finding[]> {
  const amounts = env.amounts('TRINE_FAUCET_AMOUNTS', trine);
  const others: string[] = [];
  for (const { test, symbol, address } of Object.values(trine.deployment.mints)) {
    if (!test || amounts[symbol] === 0n) continue;
    const { mintAuthority } = await fetchMint(trine, address);
    if (unwrapOption(mintAuthority) !== faucet) others.push(symbol);
  }
  if (others.length === 0) return [];
  const remedy = "Use the key that the settings' test_mint_authority named.";
  return [problem(`${FAUCET} is not the mint authority of ${others.join(', ')}. ${remedy}`)];
}
