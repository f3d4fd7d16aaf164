import { type ResultCheck as Check, TrineError, checkResult } from '@trine/sdk';
import type { ReactNode } from 'react';
import { useChain } from '../chain';
import { Badge, DialogButton, Facts, Hint, Notice, Stack, Table } from '../kit';
import { type Search, findSettled } from './history';

function Verdict({ ok, randomness }: Check): ReactNode {
  if (!ok)
    return (
      <Notice tone="bad">
        This result does not check out. Keep the transaction's signature and tell the studio.
      </Notice>
    );
  if (randomness.verified === null) {
    return (
      <Notice tone="warn">
        The rules give this result from the recorded value. Switchboard's value has no signature to
        verify afterwards.
      </Notice>
    );
  }
  return (
    <Notice tone="good">
      This result is genuine. Your browser verified the beacon's signature and worked the outcome
      out again.
    </Notice>
  );
}

export function ResultCheck({ signature }: { signature: string }): ReactNode {
  const checks = useChain(['check', signature], (trine) => checkResult(trine, signature), {
    every: false,
  });
  return checks.map((check, index) => {
    const { provider, round, value, verified } = check.randomness;
    return (
      <Stack key={index}>
        <Verdict {...check} />
        <Table
          label="Outcome"
          items={check.facts}
          id={({ label }) => label}
          columns={{
            Outcome: ({ label }) => label,
            'On chain': ({ recorded }) => recorded,
            Recomputed: ({ recorded, recomputed }) => (
              <span className={recorded === recomputed ? 'good' : 'bad'}>
                {recorded === recomputed ? '✓' : '✗'} {recomputed}
              </span>
            ),
          }}
        />
        <Facts
          of={{
            Beacon: provider.charAt(0).toUpperCase() + provider.slice(1),
            Round: round?.toString(),
            Signature: verified !== null && (
              <Badge tone={verified ? 'good' : 'bad'}>{verified ? 'Verified' : 'False'}</Badge>
            ),
            'Random value': <code>{value}</code>,
          }}
        />
        <Hint>
          Transaction <code>{signature}</code>
        </Hint>
      </Stack>
    );
  });
}

function HistoryCheck({ label, ...search }: Search & { label: string }): ReactNode {
  const { signature } = useChain(
    ['settled', label, search.address, search.oldestFirst],
    async (trine) => {
      const settled = await findSettled(trine, search);
      if (settled) return settled;
      throw new TrineError(
        'not-found',
        "The RPC server's history does not hold this draw. If you have its signature, use Check a result, at the foot of the page.",
      );
    },
    { every: false },
  );
  return <ResultCheck signature={signature} />;
}

type CheckResultProps = { label?: string } & ({ signature: string } | Search);

/** Verifies a draw, given its transaction or an account in whose history to find it. */
export function CheckResult({
  label = 'Check this result',
  ...target
}: CheckResultProps): ReactNode {
  return (
    <DialogButton compact label={label}>
      {'signature' in target ? (
        <ResultCheck signature={target.signature} />
      ) : (
        <HistoryCheck label={label} {...target} />
      )}
    </DialogButton>
  );
}
