import { getTransferSolInstruction } from '@solana-program/system';
import { getCloseAccountInstruction } from '@solana-program/token';
import type { Instruction } from '@solana/kit';
import { formatTokens } from '../amounts';
import type { Trine } from '../client';
import { TrineError } from '../errors';
import { offIndex } from '../indexed/source';
import { type Action, actionOf } from '../send/action';
import { isSponsor } from '../send/courier';
import type { SendOptions } from '../send/submit';
import { solBalance } from '../tokens';
import { revokeSession } from './keys';
import { fetchPass, fetchPassAssets } from './read';
import { feePayersOf, isPassSigner } from './signer';
import { checkRecipient, moving, type Transfer, transferSol } from './transfers';
import type { PassHolding } from './types';

export interface Emptying extends Transfer, Pick<SendOptions, 'abortSignal'> {
  /** Told of each transaction that has landed. */
  readonly onStep?: (label: string) => void;
}

export interface Emptied {
  /** What could not move, and why. */
  readonly left: readonly { readonly holding: PassHolding; readonly reason: string }[];
}

/** The pass opens each of the recipient's token accounts before it closes its own. This covers one. */
const FLOAT_LAMPORTS = 4_000_000n;
/** These are about one token. Any other failure would meet the next one too. */
const ABOUT_ONE_TOKEN: readonly TrineError['kind'][] = ['failed', 'insufficient-tokens'];

/**
 * Revokes a pass's sessions, and sends its NFTs, tokens and SOL to `to`, with the rent of its token
 * accounts. It needs only an RPC server, and goes on from where it stopped if it is run again. What
 * the games hold is not in the pass: run `runExit` first.
 */
export async function emptyPass(trine: Trine, order: Emptying): Promise<Emptied> {
  const { signer, to, onStep, abortSignal } = order;
  const pass = signer.address;
  await checkRecipient(trine, order);
  const state = await fetchPass(offIndex(trine), pass);
  if (!state) throw new TrineError('not-found', `There is no pass at ${pass}.`);
  const send = async (action: Action): Promise<void> => {
    await action.send({ abortSignal });
    onStep?.(action.label);
  };
  for (const { key } of state.sessions) await send(await revokeSession(trine, { signer, key }));

  const left: Emptied['left'][number][] = [];
  const sweep = async (holding: PassHolding, closes: boolean): Promise<void> => {
    const { account, token, amount, nft } = holding;
    const closing = { account, destination: pass, owner: signer };
    const instructions = [
      ...(amount > 0n
        ? [...(await float(trine, order)), ...(await moving(trine, order, holding))]
        : []),
      ...(closes ? [getCloseAccountInstruction(closing, { programAddress: token.program })] : []),
    ];
    const what = nft ? `the NFT ${token.address}` : formatTokens(amount, token);
    const label = amount > 0n ? `Send ${what}` : `Close the empty account for ${token.symbol}`;
    try {
      await send(actionOf(trine, signer, label, ...instructions));
    } catch (error) {
      if (!(error instanceof TrineError && ABOUT_ONE_TOKEN.includes(error.kind))) throw error;
      // Whoever gave the pass an account may have kept the right to close it.
      if (amount > 0n && closes) await sweep(holding, false);
      else if (amount > 0n) left.push({ holding, reason: error.message });
    }
  };
  for (const holding of (await fetchPassAssets(trine, pass)).holdings) {
    if (!holding.frozen) await sweep(holding, true);
    else if (holding.amount > 0n) {
      const reason = holding.nft
        ? 'It is frozen in the pass, as a Driver is.'
        : 'Its issuer has frozen it.';
      left.push({ holding, reason });
    }
  }

  const lamports = await solBalance(trine, pass);
  if (lamports > 0n) await send(await transferSol(trine, { signer, to, lamports }));
  return { left };
}

/** Whoever pays the fees lends a pass that has no SOL the rent of one account. A sponsor does by itself. */
async function float(trine: Trine, { signer }: Emptying): Promise<Instruction[]> {
  const source = isPassSigner(signer) ? feePayersOf(signer.keys).at(-1) : undefined;
  if (!source || isSponsor(source)) return [];
  const amount = FLOAT_LAMPORTS - (await solBalance(trine, signer.address));
  const loan = { source, destination: signer.address, amount };
  return amount > 0n ? [getTransferSolInstruction(loan)] : [];
}
