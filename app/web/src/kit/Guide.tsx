import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Button, LinkButton } from './Button';
import { recall, remember } from './storage';

export interface GuideStep {
  text: string;
  /** The page on which the step is taken. */
  to: string;
  done: boolean;
}

/** The step after the last one that is done. `name` is the key under which hiding it is remembered. */
export function Guide({ name, steps }: { name: string; steps: readonly GuideStep[] }): ReactNode {
  const key = `guide:${name}`;
  const [hidden, setHidden] = useState(recall(key) !== undefined);
  const [location] = useLocation();
  const index = steps.findLastIndex(({ done }) => done) + 1;
  const step = steps[index];
  if (hidden || !step) return null;
  const hide = (): void => {
    remember(key, 'hidden');
    setHidden(true);
  };
  return (
    <aside className="notice guide" aria-label="First steps">
      <p className="small">
        <strong>
          Step {index + 1} of {steps.length}.
        </strong>{' '}
        {step.text}
      </p>
      {location !== step.to && (
        <LinkButton compact to={step.to}>
          Go
        </LinkButton>
      )}
      <Button compact aria-label="Hide the guide" onClick={hide}>
        ✕
      </Button>
    </aside>
  );
}
