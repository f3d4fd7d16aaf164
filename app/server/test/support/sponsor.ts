import {
  type Address,
  appendTransactionMessageInstructions,
  type Base64EncodedWireTransaction,
  compileTransaction,
  createTransactionMessage,
  decompileTransactionMessage,
  generateKeyPairSigner,
  getBase58Encoder,
  getBase64EncodedWireTransaction,
  getCompiledTransactionMessageDecoder,
  type Instruction,
  type KeyPairSigner,
  partiallySignTransaction,
  pipe,
  setTransactionMessageFeePayer,
  setTransactionMessageLifetimeUsingBlockhash,
  type Signature,
  type SignatureBytes,
  type Transaction,
} from '@solana/kit';
import type { Stack } from '@trine/demo';
import { openStore } from '@trine/index';
import { type Action, confirm, InputError, type Sponsor } from '@trine/sdk';
import { connectSponsor, fetchSponsorSpending } from '@trine/sdk/sponsor';
import { type ServerOptions, type SponsorOptions, sponsorPart, startServer } from '@trine/server';
import { onTestFinished } from 'vitest';

export const SOL = 1_000_000_000n;

export interface Answer {
  status: number;
  signature?: Signature;
  reason?: string;
  error?: string;
}

export async function fundedKey(stack: Stack, lamports = 10n * SOL) {
  const signer = await generateKeyPairSigner();
  await stack.chain.giveSol(signer.address, lamports);
  return signer;
}

/** A server with a connection of its own to the database at `url`, until `stop` or the test's end. */
export async function sponsorServer(
  stack: Stack,
  url: string,
  options: Partial<SponsorOptions> & Pick<SponsorOptions, 'signer'>,
  more: Partial<ServerOptions> = {},
) {
  const store = await openStore({ url });
  const database = () => Promise.resolve(store.db);
  const server = await startServer({
    rpcUrls: [stack.rpcUrl],
    deployment: stack.deployment,
    proxies: 1,
    parts: [sponsorPart({ dayLamports: SOL, database, ...options })],
    log: () => {},
    ...more,
  });
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= server.close().then(() => store.close()));
  onTestFinished(stop);
  return {
    url: server.url,
    stop,
    sponsor: async () => (await connectSponsor(server.url))!,
    spent: async () => (await fetchSponsorSpending(server.url))!.spentLamports,
    /** Client `n` is at an address kept for documentation. It is only named in a header. */
    async ask(asked: Transaction | string, client = 1): Promise<Answer> {
      const transaction =
        typeof asked === 'string' ? asked : getBase64EncodedWireTransaction(asked);
      const response = await fetch(`${server.url}/api/sponsor`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'x-forwarded-for': `192.0.2.${client}` },
        body: JSON.stringify({ transaction }),
      });
      return { ...((await response.json()) as object), status: response.status };
    },
  };
}

/** The instructions that the SDK would ask the sponsor at `address` to pay for. */
export async function asked(
  address: Address,
  build: (sponsor: Sponsor) => Promise<Action>,
): Promise<Instruction[]> {
  const seen: Transaction[] = [];
  const signTransaction = (transaction: Transaction) => {
    seen.push(transaction);
    return Promise.reject(new InputError('Only looking.'));
  };
  const action = await build({ address, maxTopUpLamports: 60_000_000n, signTransaction });
  await action.send().catch((error: unknown) => {
    if (!seen[0]) throw error;
  });
  const message = getCompiledTransactionMessageDecoder().decode(seen[0]!.messageBytes);
  return [...decompileTransactionMessage(message).instructions];
}

/** Signed by those of `signers` that it needs. */
export async function transactionOf(
  { trine }: Stack,
  feePayer: Address,
  instructions: readonly Instruction[],
  signers: readonly KeyPairSigner[] = [],
  version: 0 | 1 = 0,
): Promise<Transaction> {
  const { value: lifetime } = await trine.rpc.getLatestBlockhash().send();
  const transaction = pipe(
    createTransactionMessage({ version }),
    (it) => setTransactionMessageFeePayer(feePayer, it),
    (it) => setTransactionMessageLifetimeUsingBlockhash(lifetime, it),
    (it) => appendTransactionMessageInstructions(instructions, it),
    compileTransaction,
  );
  const needed = signers.filter(({ address }) => address in transaction.signatures);
  return partiallySignTransaction(
    needed.map(({ keyPair }) => keyPair),
    transaction,
  );
}

function completed(transaction: Transaction, signature: Signature): Base64EncodedWireTransaction {
  const [feePayer] = Object.keys(transaction.signatures);
  const bytes = getBase58Encoder().encode(signature) as SignatureBytes;
  const signatures = { ...transaction.signatures, [feePayer!]: bytes };
  return getBase64EncodedWireTransaction({ ...transaction, signatures });
}

export async function land({ trine }: Stack, transaction: Transaction, signature: Signature) {
  await trine.rpc.sendTransaction(completed(transaction, signature), { encoding: 'base64' }).send();
  await confirm(trine, signature);
}
