import type { Page, Route } from '@playwright/test';

export function methodOf(route: Route): string {
  return (route.request().postDataJSON() as { method: string }).method;
}

/** Lets `cutStream` end a request that is already open, which a route cannot. */
export async function allowCuttingStream(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const send = fetch;
    window.fetch = (url, init) => {
      if (typeof url !== 'string' || !url.endsWith('/stream')) return send(url, init);
      const cut = new AbortController();
      addEventListener('cut-stream', () => cut.abort(), { once: true });
      return send(url, { ...init, signal: AbortSignal.any([cut.signal, init!.signal!]) });
    };
  });
}

export async function cutStream(page: Page): Promise<void> {
  await page.evaluate(() => dispatchEvent(new Event('cut-stream')));
}

/** The player comes back from another window, so the page reads the wallet's holdings again. */
export async function refocus(page: Page): Promise<void> {
  await page.evaluate(() => dispatchEvent(new Event('focus')));
}

/**
 * A slow connection: while `during` runs, the page's reads get no answer, and it has no stream
 * from which to answer them itself. With `method`, only those RPC calls wait.
 */
export async function withSlowRpc(
  page: Page,
  during: () => Promise<void>,
  method?: string,
): Promise<void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('/rpc', async (route) => {
    if (!method || methodOf(route) === method) await released;
    await route.continue();
  });
  if (!method) {
    await page.route('/api/index/**', async (route) => {
      await released;
      await route.continue();
    });
    await cutStream(page);
  }
  await during();
  release();
  await page.unrouteAll({ behavior: 'wait' });
}
