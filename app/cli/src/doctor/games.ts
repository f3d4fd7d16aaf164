import { unwrapOption } from '@solana/kit';
import { type Environment, openAirdrop } from '@trine/node';
import {
  deployedGames,
  fetchConfig,
  findStaleNfts,
  type Game,
  GAME_TITLES,
  PROGRAM_TITLES,
  type Trine,
} from '@trine/sdk';
import { fetchMaybeMarketConfig, hasMarket } from '@trine/sdk/market';
import { fetchLedger } from '@trine/sdk/zodiac';

import type { Governed } from '../arguments';
import { GAME_OPERATIONS } from '../games';
import { isCovered } from '../games/operations';
import { type Finding, ok, problem, warning } from './finding';

export async function checkGames(trine: Trine): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const game of deployedGames(trine.deployment)) {
    const { paused } = (await fetchConfig(trine, game)).data.governance;
    findings.push(...(await checkBooks(trine, game, paused)), await checkLabels(trine, game));
  }
  if (!hasMarket(trine.deployment)) return findings;
  const paused = (await fetchMaybeMarketConfig(trine))?.data.governance.paused ?? false;
  return [...findings, ...(await checkBooks(trine, 'market', paused))];
}

async function checkBooks(trine: Trine, name: Governed, paused: boolean): Promise<Finding[]> {
  const title = PROGRAM_TITLES[name];
  const { vaults, warnings = [] } = await GAME_OPERATIONS[name].status(trine);
  return [
    vaults.every(isCovered)
      ? ok(`${title} is set up and solvent.`)
      : problem(`${title} holds less than it owes. Run \`trine status ${name}\`.`),
    ...warnings.map((text) => warning(`${title}: ${text}`)),
    ...(paused ? [warning(`${title} is paused. Run \`trine resume ${name}\`.`)] : []),
  ];
}

async function checkLabels(trine: Trine, game: Game): Promise<Finding> {
  const title = GAME_TITLES[game];
  const { total, stale } = await findStaleNfts(trine, game);
  if (stale.length === 0) return ok(`${title}'s ${total} NFTs and tokens are up to date.`);
  const parts = [...new Set(stale.flatMap((nft) => nft.stale))].join(', ');
  return warning(
    `${stale.length} of ${title}'s ${total} NFTs and tokens are out of date (${parts}). Run \`trine refresh ${game}\`.`,
  );
}

/** Whether the server will have the proofs of the root that Zodiac committed. */
export async function checkAirdrop(trine: Trine, env: Environment): Promise<Finding[]> {
  if (!trine.deployment.programs.zodiac) return [];
  const bytes = unwrapOption((await fetchLedger(trine)).data.airdropRoot);
  const path = env.path('TRINE_AIRDROP');
  if (path === undefined) {
    return bytes
      ? [warning('TRINE_AIRDROP is not set, so the page has no proofs to claim with.')]
      : [];
  }
  const { root } = await openAirdrop(path);
  if (!bytes) return [warning('The airdrop is not committed. Run `trine zodiac commit-airdrop`.')];
  const committed = Buffer.from(bytes).toString('hex');
  if (root === committed) return [ok('TRINE_AIRDROP has the committed root.')];
  return [problem(`TRINE_AIRDROP has the root ${root}, not ${committed}. Use that root's folder.`)];
}
