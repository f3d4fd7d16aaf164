import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { Notice, type Tone } from './display';

const SHOWN_MS = 5_000;
const MOST_SHOWN = 3;

let toasts: readonly { id: number; words: string; tone: Tone }[] = [];
let nextId = 0;
const listeners = new Set<() => void>();

function show(next: typeof toasts): void {
  toasts = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function toast(words: string, tone: Tone = 'good'): void {
  const id = nextId++;
  show([...toasts, { id, words, tone }].slice(-MOST_SHOWN));
  setTimeout(
    () => show(toasts.filter((other) => other.id !== id)),
    tone === 'good' ? SHOWN_MS : 2 * SHOWN_MS,
  );
}

export function Toasts(): ReactNode {
  const shown = useSyncExternalStore(subscribe, () => toasts);
  const ref = useRef<HTMLDivElement>(null);
  // Reopening the popover lifts it above any dialog that has opened since.
  useEffect(() => {
    ref.current?.togglePopover(false);
    ref.current?.togglePopover(true);
  }, [shown]);
  return (
    <div ref={ref} className="toasts" popover="manual" role="log" aria-label="Messages">
      {shown.map(({ id, words, tone }) => (
        <Notice key={id} tone={tone}>
          {words}
        </Notice>
      ))}
    </div>
  );
}
