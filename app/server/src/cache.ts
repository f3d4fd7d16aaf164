/** Shares one call of `load` among everyone who asks within `ttlMs`. A failure is not kept. */
export function cached<T>(ttlMs: number, load: () => Promise<T>): () => Promise<T> {
  let kept: { value: Promise<T>; until: number } | undefined;
  return () => {
    if (!kept || performance.now() >= kept.until) {
      const entry = { value: load(), until: Infinity };
      entry.value.then(
        () => (entry.until = performance.now() + ttlMs),
        () => (entry.until = 0),
      );
      kept = entry;
    }
    return kept.value;
  };
}
