import type { SettingsTable } from '@trine/deploy';
import type { LocalAirdrop } from '../airdrop';
import type { ChainProgram } from '../chain';
import type { Stack } from '../stack';
import type { Stage } from '../stage';

/** What one game adds to the local stack. */
export interface LocalGame {
  /** Outside programs that it needs, besides Token Metadata. */
  readonly programs?: readonly ChainProgram[];
  /** Keys that replace those of its table in migrations/settings.toml. */
  options?(local: { readonly airdrop: LocalAirdrop }): SettingsTable;
  /** The narrated script of `cargo xtask demo`. */
  demo(stage: Stage): Promise<void>;
  /** Gives `cargo xtask play` bot players, before it opens. It may skip time. */
  populate?(stack: Stack): Promise<void>;
}
