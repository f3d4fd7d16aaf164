import type { Trine } from '@trine/sdk';
import type { PassAssets } from '@trine/sdk/pass';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useNow, useTrine } from '../chain';
import { useBrowserKey } from '../keyring';
import { Button, LinkButton, Notice, Row } from '../kit';
import { type SavedPass, savePass } from '../wallet';
import { NewSession } from './Sessions';
import { needsSecondOwner, usePassAssets, usePassState } from './state';

/** More than a sponsor ever leaves in a pass. */
const MUCH_LAMPORTS = 50_000_000n;
const AFTER_ACTIONS = { every: false } as const;

function holdsValue({ deployment }: Trine, { lamports, holdings }: PassAssets): boolean {
  const tests = Object.values(deployment.mints).filter(({ test }) => test);
  const real = holdings.filter(({ token }) => !tests.some((it) => it.address === token.address));
  return lamports >= MUCH_LAMPORTS || real.some(({ amount }) => amount > 0n);
}

function Banner({ words, children }: { words: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label="Your pass">
      <Notice tone="warn">
        <Row align="spread">
          <span>{words}</span>
          <Row>{children}</Row>
        </Row>
      </Notice>
    </section>
  );
}

function SecondOwner(): ReactNode {
  const [later, setLater] = useState(false);
  const valuable = holdsValue(useTrine(), usePassAssets(AFTER_ACTIONS));
  const [location] = useLocation();
  if (!valuable || later || location === '/pass') return null;
  return (
    <Banner words="If you lose your passkey, or this site closes, you lose what is in your pass.">
      <LinkButton compact look="primary" to="/pass">
        Add a second owner
      </LinkButton>
      <Button compact onClick={() => setLater(true)}>
        Later
      </Button>
    </Banner>
  );
}

/** What the pass needs from its player, above every page. */
export function PassNotices({ pass }: { pass: SavedPass }): ReactNode {
  const state = usePassState(AFTER_ACTIONS);
  const key = useBrowserKey(pass.address, AFTER_ACTIONS).address;
  const now = useNow();
  if (!state?.owners.some(({ id }) => id === pass.owner.id)) {
    const words = state
      ? 'The key that you signed in with has been removed from this pass.'
      : 'This chain has no pass at the address that this browser remembers.';
    return (
      <Banner words={words}>
        <Button compact look="primary" onClick={() => savePass(undefined)}>
          Forget this pass
        </Button>
      </Banner>
    );
  }
  const session = state.sessions.find((it) => it.key === key);
  if (session?.state !== 'open' || session.expiresAt <= now) {
    return (
      <Banner words="This browser has no session, so every action asks for your approval.">
        <NewSession label="Open a session" />
      </Banner>
    );
  }
  return needsSecondOwner(state) && <SecondOwner />;
}
