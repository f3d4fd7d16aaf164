import { type Page, expect } from '@playwright/test';
import { type Address, address } from '@solana/kit';
import { click } from './fixtures';

export interface Device {
  /** How many times the browser has asked for a passkey to be made or used. */
  prompts: number;
  /** Has a second authenticator, such as a phone, answer during `make`. Gives the passkey that it made. */
  onAnother(make: () => Promise<unknown>): Promise<Passkey>;
  receive(passkey: Passkey): Promise<void>;
}

interface Passkey {
  credentialId: string;
  isResidentCredential: boolean;
  privateKey: string;
  signCount: number;
}

/** Gives the page Chromium's virtual authenticator, whose user approves every prompt. */
export async function installAuthenticator(page: Page): Promise<Device> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('WebAuthn.enable');
  const add = async (transport: 'internal' | 'usb') => {
    const options = {
      protocol: 'ctap2',
      transport,
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    } as const;
    return (await cdp.send('WebAuthn.addVirtualAuthenticator', { options })).authenticatorId;
  };
  const own = await add('internal');
  const answers = (enabled: boolean) =>
    cdp.send('WebAuthn.setAutomaticPresenceSimulation', { authenticatorId: own, enabled });
  const device: Device = {
    prompts: 0,
    async onAnother(make) {
      const authenticatorId = await add('usb');
      await answers(false);
      await make();
      const { credentials } = await cdp.send('WebAuthn.getCredentials', { authenticatorId });
      await cdp.send('WebAuthn.removeVirtualAuthenticator', { authenticatorId });
      await answers(true);
      return credentials[0]!;
    },
    receive: async (credential) =>
      void (await cdp.send('WebAuthn.addCredential', { authenticatorId: own, credential })),
  };
  // Each call is a prompt, whether or not an authenticator answers it.
  await page.exposeFunction('countPasskeyPrompt', () => void device.prompts++);
  await page.addInitScript(() => {
    const { countPasskeyPrompt } = window as unknown as { countPasskeyPrompt: () => Promise<void> };
    const { credentials } = navigator;
    if (!credentials) return;
    const [create, get] = [credentials.create.bind(credentials), credentials.get.bind(credentials)];
    credentials.create = (options) => countPasskeyPrompt().then(() => create(options));
    credentials.get = (options) => countPasskeyPrompt().then(() => get(options));
  });
  return device;
}

/** The address of the pass that the page plays with, once it has one. */
export async function passOf(page: Page): Promise<Address> {
  await expect(page.getByRole('button', { name: /^Pass / })).toBeVisible();
  const saved = await page.evaluate(() => localStorage.getItem('trine:pass'));
  return address((JSON.parse(saved!) as { address: string }).address);
}

/** One click, after which the action must confirm by itself. */
export async function tap(page: Page, name: string | RegExp): Promise<void> {
  await click(page, name);
  const step = page.locator('[data-step]');
  await step.waitFor({ state: 'attached' });
  const stopped = page.locator('[data-step=review], [data-step=failed], [data-step=partial]');
  await page.waitForFunction(() =>
    /^(review|failed|partial|gone)$/.test(
      document.querySelector('[data-step]')?.getAttribute('data-step') ?? 'gone',
    ),
  );
  expect(await stopped.allInnerTexts(), 'what stopped it').toEqual([]);
}
