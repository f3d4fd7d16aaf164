import type { Stack } from '../stack';
import type { Stage } from '../stage';
import type { Bot } from './bot';

/** What one game plays on the local stack. */
export interface LocalGame {
  /** The narrated script of `cargo xtask demo`. */
  demo(stage: Stage): Promise<void>;
  /** Gives `cargo xtask play` bot players, which then play on. It may skip time. */
  populate?(stack: Stack): Promise<Bot[]>;
}
