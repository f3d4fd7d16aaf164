import progress from 'cli-progress';

import type { Session } from './session';

/** How often a log, which cannot redraw a bar, gets a line. */
const LOG_EVERY_MS = 5_000;

/** Runs `work` under a progress bar on standard error. Under `--json` there is none. */
export async function withProgress<T>(
  session: Session,
  title: string,
  work: (report: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  if (session.options.json) return work(() => {});
  const bar = new progress.SingleBar({
    stream: session.terminal.stderr,
    format: `${title} [{bar}] {value}/{total}`,
    barsize: 30,
    noTTYOutput: true,
    notTTYSchedule: LOG_EVERY_MS,
    // Otherwise it turns the terminal's wrapping off, and a Ctrl-C leaves it so.
    linewrap: true,
  });
  try {
    return await work((done, total) => (bar.isActive ? bar.update(done) : bar.start(total, done)));
  } finally {
    bar.stop();
  }
}
