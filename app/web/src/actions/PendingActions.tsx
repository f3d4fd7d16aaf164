import type { ReactNode } from 'react';
import { useTrine } from '../chain';
import { Busy, Button, Notice, Row } from '../kit';
import { followAloud, forget, useInFlight } from './inFlight';

/** What has been sent and has no verdict, so that nobody does it twice. It survives a reload. */
export function PendingActions(): ReactNode {
  const [trine, sent] = [useTrine(), useInFlight()];
  if (sent.length === 0) return null;
  const titles = new Set(sent.filter(({ followed }) => followed).map(({ title }) => title));
  return (
    <section className="stack" aria-label="Pending actions">
      {titles.size > 0 && (
        <Notice tone="quiet">
          <Busy>Waiting for the network: {[...titles].join(', ')}</Busy>
        </Notice>
      )}
      {sent
        .filter(({ followed }) => !followed)
        .map((it) => (
          <Notice key={it.signature} tone="warn">
            <Row align="spread">
              <span>
                It is not known whether “{it.title}” went through. Its signature is{' '}
                <code>{it.signature}</code>
              </span>
              <Row>
                <Button compact onClick={() => followAloud(trine, it)}>
                  Check again
                </Button>
                <Button compact onClick={() => forget(it)}>
                  Dismiss
                </Button>
              </Row>
            </Row>
          </Notice>
        ))}
    </section>
  );
}
