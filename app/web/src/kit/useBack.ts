import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'wouter';

const handlers: (() => void)[] = [];

// Added before the router's listener, which then finds the address unchanged.
addEventListener('popstate', () => handlers.at(-1)?.());

/** While the component is mounted, the browser's Back button calls `onBack` and keeps the page. */
export function useBack(onBack: () => void): void {
  const [location] = useLocation();
  const stay = useEffectEvent(() => {
    history.pushState(null, '', location);
    onBack();
  });
  useEffect(() => {
    const handler = (): void => stay();
    handlers.push(handler);
    return () => void handlers.splice(handlers.indexOf(handler), 1);
  }, []);
}
