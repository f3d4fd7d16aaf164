// What a studio has to tell its players: why a game is paused, and what is about to change.

import { fetchMaybeAccount } from '../accounts';
import { CATALOGS } from '../catalogs';
import { findAddress, type Trine } from '../client';
import { type Config, fetchConfig, fetchProposal } from '../config';
import type { Game } from '../games';
import { describeChanges } from './changes';

export { describeChanges };

export interface StudioNotices {
  readonly paused: boolean;
  /** The studio's own words, so show them as plain text. `null` if it gave none. */
  readonly pauseReason: string | null;
  readonly announced: { readonly appliesAt: bigint; readonly changes: readonly string[] } | null;
}

export async function fetchStudioNotices(trine: Trine, game: Game): Promise<StudioNotices> {
  const [{ data: config }, proposal] = await Promise.all([
    fetchConfig(trine, game),
    fetchProposal(trine, game),
  ]);
  const { paused } = config.governance;
  return {
    paused,
    pauseReason: paused ? await reasonOfPause(trine, game, config) : null,
    announced: proposal && {
      appliesAt: proposal.data.appliesAt,
      changes: describeChanges(game, config, proposal.data),
    },
  };
}

async function reasonOfPause(trine: Trine, game: Game, config: Config): Promise<string | null> {
  const address = await findAddress(trine, game, 'pause_note');
  const note = await fetchMaybeAccount(trine, CATALOGS[game].accounts.pauseNote, address);
  return note?.data.resumedAt === config.resumedAt ? note.data.reason : null;
}
