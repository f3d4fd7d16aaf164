import { getTransferSolInstructionDataDecoder } from '@solana-program/system';
import {
  decompileTransactionMessage,
  generateKeyPairSigner,
  getCompiledTransactionMessageDecoder,
  type Instruction,
  type KeyPairSigner,
  type TransactionSigner,
} from '@solana/kit';
import type { Stack } from '@trine/demo';
import * as sdk from '@trine/sdk';
import * as pass from '@trine/sdk/pass';
import * as zodiac from '@trine/sdk/zodiac';
import { expect } from 'vitest';

export const SOL = 1_000_000_000n;
export const MONTH = 30 * 86_400;
export const send = async (action: Promise<sdk.Action>) => (await action).send();

export interface Sponsored {
  instructions: readonly Instruction[];
  topUp: bigint;
}

/** Signs anything in which its key is only the fee payer and the source of a first transfer. */
export async function testSponsor(stack: Stack) {
  const key = await stack.newWallet(0n);
  const signed: Sponsored[] = [];
  const sponsor: sdk.Sponsor = {
    address: key.address,
    maxTopUpLamports: SOL / 5n,
    async signTransaction(transaction) {
      const compiled = getCompiledTransactionMessageDecoder().decode(transaction.messageBytes);
      const instructions = decompileTransactionMessage(compiled).instructions.slice(3);
      const naming = instructions.filter((it) =>
        it.accounts?.some((m) => m.address === key.address),
      );
      expect(naming).toEqual(instructions.slice(0, Math.min(1, naming.length)));
      const missing = Object.entries(transaction.signatures).filter(([, it]) => it === null);
      expect(missing.map(([address]) => address)).toEqual([key.address]);
      const topUp = naming[0] && getTransferSolInstructionDataDecoder().decode(naming[0].data!);
      signed.push({ instructions, topUp: topUp?.amount ?? 0n });
      const [signatures] = await key.signTransactions([transaction as never]);
      return signatures![key.address]!;
    },
  };
  return { sponsor, signed };
}

/** Terms under which no cap stops a story. */
export function ampleTerms(trine: sdk.Trine): pass.SessionTerms {
  const tokens = Object.values(trine.deployment.mints).map((token) => ({
    token,
    amount: 2n ** 60n,
  }));
  return { ...pass.suggestedTerms(trine), seconds: MONTH, lamports: 10n * SOL, tokens };
}

async function giveTokens({ trine, authority: signer }: Stack, to: KeyPairSigner['address']) {
  const tokens = Object.values(trine.deployment.mints).filter(({ test }) => test);
  const [first, ...rest] = await Promise.all(
    tokens.map((token) => {
      const amount = sdk.rules.baseUnits(100_000n, token.decimals);
      return sdk.mintTokens(trine, { signer, token, to, amount });
    }),
  );
  await sdk.combine(trine, first!, ...rest).send();
}

/** A pass with a passkey, a session, test tokens and no SOL of its own. */
export async function newPass(
  stack: Stack,
  sponsor: sdk.Sponsor,
  terms = ampleTerms(stack.trine),
  passkey = pass.softwarePasskey('play.example.com'),
) {
  const { trine } = stack;
  const session = await generateKeyPairSigner();
  const address = await pass.passAddress(trine, passkey.key);
  const keys = { pass: address, session, owner: passkey, sponsor };
  const signer = await pass.passSigner(trine, keys);
  const opening = { key: session.address, terms };
  await send(pass.createPass(trine, { signer, owner: passkey.key, session: opening }));
  await giveTokens(stack, address);
  const having = (changes: Partial<pass.PassKeys>) =>
    pass.passSigner(trine, { ...keys, ...changes });
  return { address, signer, passkey, session, having };
}

/** A claim of the airdrop's first place that skips the SDK's own checks, so the game answers it. */
export async function uncheckedClaim(
  trine: sdk.Trine,
  owner: TransactionSigner,
  proof: Uint8Array[],
) {
  return zodiac.generated.getClaimAirdropInstruction(
    {
      owner,
      ledger: (await zodiac.fetchLedger(trine)).address,
      player: await zodiac.playerAddress(trine, owner.address),
      egg: await zodiac.eggAddress(trine, owner.address),
      rank: 1,
      proof,
    },
    zodiac.inZodiac(trine),
  );
}
