import { type ReactNode, useId, useState } from 'react';
import { Button } from './Button';

interface CountRules {
  /** Defaults to 1. */
  min?: number;
  max: number;
  /** Defaults to `min`. */
  initial?: number;
}

/** Returns a whole number within bounds, or undefined while the text is not one, and the field to render. */
export function useCountInput(
  label: string,
  { min = 1, max, initial = min }: CountRules,
): [number | undefined, ReactNode] {
  const id = useId();
  const [text, setText] = useState(String(initial));
  const digits = text.normalize('NFKC').trim();
  const typed = /^\d+$/.test(digits) ? Number(digits) : undefined;
  const count = typed !== undefined && typed >= min && typed <= max ? typed : undefined;
  const step = (by: number): void =>
    setText(String(typed === undefined ? min : Math.max(min, Math.min(max, typed + by))));

  const field = (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="input stepper">
        <Button compact aria-label="One less" disabled={count === min} onClick={() => step(-1)}>
          −
        </Button>
        <input
          id={id}
          inputMode="numeric"
          autoComplete="off"
          value={text}
          aria-invalid={count === undefined}
          onChange={({ target }) => setText(target.value)}
        />
        <Button compact aria-label="One more" disabled={count === max} onClick={() => step(1)}>
          +
        </Button>
      </div>
      {count === undefined && (
        <span className="small bad" role="alert">
          Type a whole number from {min} to {max}.
        </span>
      )}
    </div>
  );
  return [count, field];
}
