import type { ReactNode } from 'react';
import { skipTime, useNow, useSite } from '../chain';
import { DialogButton, Facts, Grid, Hint, TaskButton, toast } from '../kit';

const JUMPS = {
  '1 minute': 60,
  '10 minutes': 600,
  '1 hour': 3_600,
  '6 hours': 21_600,
  '1 day': 86_400,
  '7 days': 604_800,
};

function ChainTime(): ReactNode {
  const date = new Date(Number(useNow()) * 1_000);
  return (
    <Facts
      of={{
        'Chain time': date.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' }),
      }}
    />
  );
}

export function SkipTime(): ReactNode {
  if (!useSite().features.skipTime) return null;
  return (
    <DialogButton compact label="Skip time">
      <ChainTime />
      <Grid size="small">
        {Object.entries(JUMPS).map(([words, seconds]) => (
          <TaskButton
            key={words}
            compact
            task={() => skipTime(seconds).then(() => toast(`Skipped ${words}.`))}
          >
            {words}
          </TaskButton>
        ))}
      </Grid>
      <Hint>This moves the local chain's clock for every player. It cannot be moved back.</Hint>
    </DialogButton>
  );
}
