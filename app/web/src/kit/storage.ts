/** Holds values for this visit when the browser refuses storage. */
const fallback = new Map<string, string>();

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`trine:${key}`) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

export function remember(key: string, value: string | undefined): void {
  fallback.delete(key);
  try {
    if (value === undefined) localStorage.removeItem(`trine:${key}`);
    else localStorage.setItem(`trine:${key}`, value);
  } catch {
    if (value !== undefined) fallback.set(key, value);
  }
}
