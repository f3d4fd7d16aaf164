import type { Page, Route } from '@playwright/test';

export function methodOf(route: Route): string {
  return (route.request().postDataJSON() as { method: string }).method;
}

/** A slow connection: while `during` runs, the page's RPC calls, or those of one method, get no answer. */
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
  await during();
  release();
  await page.unrouteAll({ behavior: 'wait' });
}
