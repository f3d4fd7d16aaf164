import type { Page } from '@playwright/test';
import {
  type KeyPairSigner,
  getAddressEncoder,
  getTransactionDecoder,
  getTransactionEncoder,
  partiallySignTransaction,
} from '@solana/kit';

export const TEST_WALLET = 'Test Wallet';

export interface TestWallet {
  readonly signer: KeyPairSigner;
  /** How many transactions it has signed. */
  signed: number;
  /** How many times it has asked its user. */
  prompts: number;
  /** Runs at the next prompt, once. Throw to reject it. */
  beforeNextSignature: (() => void | Promise<void>) | undefined;
}

/** Registers a wallet through Wallet Standard, as an extension does. The key never enters the page. */
export async function installWallet(page: Page, signer: KeyPairSigner): Promise<TestWallet> {
  const wallet: TestWallet = { signer, signed: 0, prompts: 0, beforeNextSignature: undefined };
  await page.exposeFunction('signInTestWallet', async (transactions: number[][]) => {
    const hook = wallet.beforeNextSignature;
    wallet.beforeNextSignature = undefined;
    wallet.prompts++;
    await hook?.();
    return Promise.all(
      transactions.map(async (bytes) => {
        const transaction = getTransactionDecoder().decode(Uint8Array.from(bytes));
        const signed = await partiallySignTransaction([signer.keyPair], transaction);
        wallet.signed++;
        return [...getTransactionEncoder().encode(signed)];
      }),
    );
  });
  await page.addInitScript(register, {
    name: TEST_WALLET,
    address: signer.address,
    publicKey: [...getAddressEncoder().encode(signer.address)],
  });
  return wallet;
}

/** Has the wallet tell the page of its accounts. With none, it is locked. */
export async function showAccounts(page: Page, ...addresses: string[]): Promise<void> {
  await page.evaluate(
    (detail) => dispatchEvent(new CustomEvent('test-wallet:accounts', { detail })),
    addresses,
  );
}

/** Runs in the page. */
function register({
  name,
  address,
  publicKey,
}: {
  name: string;
  address: string;
  publicKey: number[];
}) {
  const { signInTestWallet } = window as unknown as {
    signInTestWallet: (transactions: number[][]) => Promise<number[][]>;
  };
  const chains = ['solana:localnet'];
  const account = {
    address,
    publicKey: Uint8Array.from(publicKey),
    chains,
    features: ['solana:signTransaction'],
  };
  const wallet = {
    version: '1.0.0',
    name,
    icon: `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="#8f7bff"/></svg>')}`,
    chains,
    accounts: [account],
    features: {
      'standard:connect': {
        version: '1.0.0',
        connect: () => Promise.resolve({ accounts: [account] }),
      },
      'standard:events': {
        version: '1.0.0',
        on: (_event: string, listener: (change: { accounts: unknown[] }) => void) => {
          const change = (event: Event) => {
            const addresses = (event as CustomEvent<string[]>).detail;
            listener({ accounts: addresses.map((it) => ({ ...account, address: it })) });
          };
          addEventListener('test-wallet:accounts', change);
          return () => removeEventListener('test-wallet:accounts', change);
        },
      },
      'solana:signTransaction': {
        version: '1.0.0',
        supportedTransactionVersions: ['legacy', 0],
        signTransaction: (...inputs: { transaction: Uint8Array }[]) =>
          signInTestWallet(inputs.map(({ transaction }) => [...transaction])).then(
            (all) => all.map((bytes) => ({ signedTransaction: Uint8Array.from(bytes) })),
            // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- Extensions reject with plain objects.
            ({ message }: Error) => Promise.reject({ code: 4001, message }),
          ),
      },
    },
  };
  type App = { register: (wallet: unknown) => void };
  const offer = (app: App) => app.register(wallet);
  addEventListener('wallet-standard:app-ready', (event) =>
    offer((event as CustomEvent<App>).detail),
  );
  dispatchEvent(new CustomEvent('wallet-standard:register-wallet', { detail: offer }));
}
