import type { Stack } from '../stack';
import type { Stage } from '../stage';

/** What one game plays on the local stack. */
export interface LocalGame {
  /** The narrated script of `cargo xtask demo`. */
  demo(stage: Stage): Promise<void>;
  /** Gives `cargo xtask play` bot players, before it opens. It may skip time. */
  populate?(stack: Stack): Promise<void>;
}
