import type { TransactionSigner } from '@solana/kit';
import {
  type Action,
  type Batch,
  type Cost,
  type CostDetails,
  type Trine,
  explainCost,
  sponsored,
} from '@trine/sdk';
import { airdropClaimant } from '@trine/sdk/sponsor';
import type { ReactNode } from 'react';
import type { Site } from '../chain';
import { isShortOfSol, signerOf, sponsorFirst } from '../keyring';
import type { WalletState } from '../wallet';
import type { ActionRequest } from './request';

/** A request that is built and simulated: everything that the player sees before signing. */
export interface Priced {
  batch: Batch;
  costDetails: CostDetails;
  explanation: ReactNode;
  /** The session signs all of it, and nobody is asked. */
  silent: boolean;
  /** Why the player pays although the studio has a sponsor. */
  unsponsored?: string | undefined;
}

interface Quoted {
  built: Action | Batch;
  batch: Batch;
  cost: Cost;
  silent?: boolean;
}

async function batchOfOne(action: Action): Promise<Batch> {
  const cost = await action.cost();
  // The SDK joins the labels of combined actions with semicolons.
  const labels = action.label.split('; ');
  return {
    parts: [{ labels, action, cost }],
    refused: [],
    cost,
    send: (options) =>
      action.send(options).then(
        (confirmed) => [{ labels, confirmed }],
        (error: unknown) => [{ labels, error }],
      ),
  };
}

async function quote(built: Action | Batch): Promise<Quoted> {
  const batch = 'parts' in built ? built : await batchOfOne(built);
  return { built, batch, cost: batch.cost };
}

/** A wallet pays for itself. Only when it cannot, the sponsor pays for its airdropped egg. */
async function quoteForWallet(
  site: Site,
  wallet: TransactionSigner,
  { action }: ActionRequest,
): Promise<{ result: Quoted; unsponsored?: string }> {
  const { trine } = site;
  const built = await action(trine, wallet);
  try {
    return { result: await quote(built) };
  } catch (error) {
    const asks = isShortOfSol(error) && site.features.sponsor && !('parts' in built);
    if (!asks || !(await airdropClaimant(trine, built.instructions))) throw error;
    return sponsorFirst(site, wallet.address, async (sponsor) => {
      if (!sponsor) throw error;
      return quote(await action(trine, sponsored(wallet, sponsor)));
    });
  }
}

async function explained(trine: Trine, batch: Batch): Promise<CostDetails> {
  const all: CostDetails[] = [];
  for (const { action, cost } of batch.parts) all.push(await explainCost(trine, action, cost));
  return {
    nfts: all.flatMap(({ nfts }) => nfts),
    returningLamports: all.reduce((sum, it) => sum + it.returningLamports, 0n),
  };
}

export async function priceRequest(
  site: Site,
  { pass, wallet }: Pick<WalletState, 'pass' | 'wallet'>,
  request: ActionRequest,
): Promise<Priced> {
  const { trine } = site;
  const { result, unsponsored } = pass
    ? await sponsorFirst(site, pass.address, async (sponsor): Promise<Quoted> => {
        const signer = await signerOf(trine, pass, wallet, sponsor);
        const quoted = await quote(await request.action(trine, signer));
        const inSession = quoted.batch.parts.every(({ cost }) => cost.signedBy === 'session');
        return { ...quoted, silent: inSession && !(wallet && signer.keys.feePayer === wallet) };
      })
    : await quoteForWallet(site, wallet ?? noWallet(), request);
  const { built, batch, silent = false } = result;
  return {
    batch,
    costDetails: await explained(trine, batch),
    explanation: await request.explain?.(built, trine),
    silent,
    unsponsored,
  };
}

function noWallet(): never {
  throw new Error('Connect a wallet first.');
}
